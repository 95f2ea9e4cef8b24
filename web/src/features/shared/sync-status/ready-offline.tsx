import { Anchor, Badge, Box, Group, Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { customerPackKey } from '@pilotlight/sync-protocol/wire/pack-keys';
import { uploadsIn } from '@pilotlight/sync-protocol/wire/packs';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCheck, IconDownload } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHeldChecksums } from '../../../data/bytes.ts';
import { visitsFrom } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useToday } from '../../../data/today.ts';
import { useView } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { counted } from '../../../ui/wording.ts';

/** A service worker becomes active only once it has stored the whole app. */
function useAppIsStored(): boolean {
  const [stored, setStored] = useState(false);
  useEffect(() => void navigator.serviceWorker?.ready.then(() => setStored(true)), []);
  return stored;
}

/** `lacking` says what has yet to arrive. */
function Row({ name, note, lacking }: { name: string; note: string; lacking: string | false }): ReactNode {
  return (
    <Group
      component="li"
      justify="space-between"
      wrap="nowrap"
      py="xs"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <div>
        <Text fw={500} className="typed">
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {note}
        </Text>
      </div>
      <Badge
        size="lg"
        px={8}
        flex="none"
        color={lacking ? 'orange' : 'green'}
        leftSection={lacking ? <IconDownload size={14} /> : <IconCheck size={14} />}
      >
        {lacking || 'Ready'}
      </Badge>
    </Group>
  );
}

export function ReadyOffline(): ReactNode {
  const { customers = [], arriving = [] } = useView() ?? {};
  const held = useHeldChecksums();
  const today = useToday();
  const coming = visitsFrom(customers, useMe().id, today).toSorted((a, b) =>
    a.visit.dateStart.localeCompare(b.visit.dateStart),
  );
  const missingFrom = (packs: typeof customers): string | false => {
    const missing = packs.flatMap(uploadsIn).filter((upload) => !held.has(upload.sha256)).length;
    return missing > 0 && `${counted(missing, 'file')} to come`;
  };

  return (
    <Section title="Ready for offline use">
      <Box component="ul" m={0} p={0}>
        <Row name="The app" note="Opens with no signal" lacking={!useAppIsStored() && 'Not stored yet'} />
        <Row
          name="Everything on this device"
          note={`${counted(customers.length, 'customer')}, ${counted(customers.flatMap(uploadsIn).length, 'file')}`}
          lacking={arriving.length > 0 ? 'Still arriving' : missingFrom(customers)}
        />
        {coming.map(({ visit, pack }) => (
          <Row
            key={visit.uid}
            name={fullName(pack.customer)}
            note={`${formatDay(visit.dateStart, 'ccc d MMM')} · ${counted(uploadsIn(pack).length, 'file')}`}
            lacking={
              arriving.includes(customerPackKey(pack.customer.uid)) ? 'Still arriving' : missingFrom([pack])
            }
          />
        ))}
      </Box>
      <Anchor component={Link} to={screens.install} size="sm" py="xs">
        How to install the app on a phone
      </Anchor>
    </Section>
  );
}
