import { Badge, Button, Checkbox, Stack, Text } from '@mantine/core';
import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { pushWording } from '@pilotlight/sync-protocol/rules/push-wording';
import type { Choices } from '@pilotlight/sync-protocol/wire/notifications';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconBell, IconBellOff, IconBellQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  chooseNotifications,
  showExample,
  turnNotificationsOff,
  turnNotificationsOn,
  useNotificationStatus,
} from '../../../data/notifications.ts';
import type { NotificationStatus } from '../../../data/notifications.ts';
import { useMe } from '../../../data/session.ts';
import { useToday } from '../../../data/today.ts';
import { useAction } from '../../../ui/action.ts';
import { Section } from '../../../ui/section.tsx';
import { ErrorNote } from '../../../ui/states.tsx';
import { explain } from './wording.ts';

const CHOICES: [keyof Choices, string][] = [
  ['callOuts', 'Call-outs that engineers log'],
  ['unsafeAppliances', 'Appliances found unsafe'],
];

function markOf(status: NotificationStatus): { label: string; color: string; Icon: typeof IconBell } {
  const unsure = { color: 'gray', Icon: IconBellQuestion };
  if (status.state === 'on')
    return { label: 'On', color: status.trouble ? 'orange' : 'green', Icon: IconBell };
  if (status.state === 'checking') return { ...unsure, label: 'Checking' };
  if (status.state === 'unknown' && status.isHeld) return { ...unsure, label: 'Not checked' };
  return { label: 'Off', color: 'gray', Icon: IconBellOff };
}

/** `shouldInstall` is true in a phone's browser tab, where iOS offers no notifications. */
export function NotificationsCard({ shouldInstall }: { shouldInstall: boolean }): ReactNode {
  const [me, today, status] = [useMe(), useToday(), useNotificationStatus()];
  const { run, busy, error } = useAction((act: () => Promise<void>) => act());
  const { label, color, Icon } = markOf(status);
  const when = { dateStart: today, dateEnd: today, slot: '14:00' };
  const example = pushWording([
    { event: 'new', isUrgent: true, when, typeOfWork: 'Repair', postcode: 'LS6 1AB' },
  ]);
  const button = (words: string, act: () => Promise<void>, variant = 'default'): ReactNode => (
    <Button variant={variant} loading={busy} onClick={() => run(act)}>
      {words}
    </Button>
  );

  return (
    <Section
      title="Notifications"
      actions={
        <Badge size="lg" px={8} color={color} leftSection={<Icon size={14} />} aria-live="polite">
          {label}
        </Badge>
      }
    >
      <Text>{explain(status, { shouldInstall, isEngineer: isEngineer(me) })}</Text>
      {status.state === 'on' && isAdmin(me) && (
        <Stack gap={0}>
          {CHOICES.map(([name, words]) => (
            <Checkbox
              key={name}
              label={words}
              styles={{ body: { alignItems: 'center' }, label: { paddingBlock: 12 } }}
              checked={status.choices[name]}
              onChange={() =>
                run(() => chooseNotifications({ ...status.choices, [name]: !status.choices[name] }))
              }
            />
          ))}
        </Stack>
      )}
      <ErrorNote>{error}</ErrorNote>
      {status.state === 'off' && button('Turn on notifications', turnNotificationsOn, 'filled')}
      {(status.state === 'on' || (status.state === 'unknown' && status.isHeld)) &&
        button('Turn off notifications', turnNotificationsOff)}
      {status.state === 'demo' && button('Show an example', () => showExample(example))}
      {status.state === 'unsupported' && shouldInstall && (
        <Button component={Link} to={screens.install} variant="default">
          Install the app
        </Button>
      )}
    </Section>
  );
}
