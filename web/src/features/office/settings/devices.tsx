import { Badge, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { Device } from '@pilotlight/sync-protocol/wire/devices';
import type { ReactNode } from 'react';
import { revokeDevice, useDevices } from '../../../data/settings.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';

function standing({ revokedAt, userActive }: Device): ReactNode {
  if (revokedAt !== null) return <Badge color="red">Revoked {formatMoment(revokedAt, 'dd/MM/yyyy')}</Badge>;
  return userActive ? <Badge color="green">Allowed</Badge> : <Badge color="gray">User deactivated</Badge>;
}

function waitingOn({ waiting }: Device): ReactNode {
  return waiting === 0 ? 'Nothing' : <Badge color="orange">{counted(waiting, 'item')}</Badge>;
}

function revokeButton({ id, name, userName, revokedAt }: Device): ReactNode {
  const subject = `${userName}'s ${name}`;
  return (
    revokedAt === null && (
      <ConfirmedButton
        size="xs"
        verb="Revoke"
        subject={subject}
        warning={`${subject} will be shut out for good. When it next connects, it hands in any unsent work and is cleared.\n\nIf it was stolen, also deactivate ${userName} or end their sessions at the sign-in provider.`}
        act={() => revokeDevice(id)}
        outcome={`Revoked ${subject}`}
      />
    )
  );
}

export function Devices(): ReactNode {
  const query = useDevices();
  return (
    <Section title="Devices" count={query.data?.length}>
      <Text size="sm" c="dimmed">
        Each phone and browser appears here at its first sync. Revoke one that is lost.
      </Text>
      <Loaded query={query}>
        {(devices) => (
          <RowList
            label="Devices"
            rows={devices}
            actions={revokeButton}
            columns={[
              { title: 'User', cell: (device) => device.userName },
              { title: 'Device', cell: (device) => device.name },
              { title: 'Last synced', cell: (device) => formatMoment(device.lastSyncAt) },
              { title: 'Waiting then', cell: waitingOn },
              { title: 'Status', cell: standing },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
