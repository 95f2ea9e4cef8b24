import { Alert, Group, Stack, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { releaseHeld, useSendingStatus } from '../../../data/messages.ts';
import { TextLink } from '../../../ui/text-link.tsx';
import { counted } from '../../../ui/wording.ts';
import { QueueButton } from './queue-button.tsx';
import { DEMO_NOTE } from './wording.ts';

const WARNING = { color: 'orange', icon: <IconAlertTriangle />, p: 'sm' };
const SETTINGS = <TextLink to={`${screens.settings}?tab=email`}>Settings</TextLink>;

const UNKNOWN =
  'If this is a new server, automatic reminders and chasing may repeat what went after the backup.';

function Review({ status: { held, route }, since }: { status: SendingStatus; since: number }): ReactNode {
  const those = counted(held, 'held email');
  const send = held > 0 ? 'Send the rest' : 'End the hold';
  return (
    <Alert {...WARNING} title="Email is on hold after a restore">
      <Stack gap="xs">
        <Text size="sm">
          A backup was restored on {formatMoment(since, 'dd/MM/yyyy at HH:mm')}.{' '}
          {held > 0
            ? `Some of what is held may have gone since the backup was taken. Under Held, withdraw each that has, and then deal with the rest.`
            : 'Nothing is held yet, but every new email will be until you end the hold.'}
        </Text>
        <Group gap="xs">
          {route !== 'off' && (
            <QueueButton
              label={send}
              question={{
                title: held > 0 ? `Send ${those}?` : 'End the hold?',
                message: `${held > 0 ? 'Anyone who has had theirs will get it twice.' : 'Emails will go as usual.'} ${UNKNOWN}`,
                confirm: send,
              }}
              act={() => releaseHeld(true)}
              outcome={(emails) =>
                `Ended the hold${emails > 0 ? `, and queued ${counted(emails, 'email')}` : ''}`
              }
            />
          )}
          {held > 0 && (
            <QueueButton
              label="Withdraw the rest"
              question={{
                title: `Withdraw ${those}?`,
                message: `None of them will go, and the hold ends. ${UNKNOWN}`,
                confirm: 'Withdraw',
                danger: true,
              }}
              act={() => releaseHeld(false)}
              outcome={(emails) => `Ended the hold, and withdrew ${counted(emails, 'email')}`}
            />
          )}
        </Group>
      </Stack>
    </Alert>
  );
}

/** Why nothing is going, when that is so. */
export function QueueNotes(): ReactNode {
  const status = useSendingStatus().data;
  if (!status) return null;
  const { route, heldSince, held, trouble } = status;
  return (
    <>
      {route === 'demo' && <Alert p="sm">{DEMO_NOTE}</Alert>}
      {route === 'off' && (
        <Alert p="sm" title="Email is off">
          Each Email button opens your own mail app, and what you send there is not listed here. {SETTINGS}{' '}
          says how to turn it on.
        </Alert>
      )}
      {heldSince !== null && (route !== 'off' || held > 0) && <Review status={status} since={heldSince} />}
      {route !== 'off' && trouble && (
        <Alert {...WARNING} title="Nothing is going for now">
          <div className="typed">{trouble}</div>
          It keeps trying by itself. You can send a test from {SETTINGS}.
        </Alert>
      )}
    </>
  );
}
