import { Alert, Code, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { BACKUP_OVERDUE_MS } from '@pilotlight/sync-protocol/wire/backup';
import type { BackupStatus } from '@pilotlight/sync-protocol/wire/backup';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useBackupStatus } from '../../../data/settings.ts';
import { timeNow } from '../../../data/today.ts';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';

function worryAbout({ last, fault }: BackupStatus): string | null {
  if (fault) return `The backup on ${formatMoment(fault.at)} had a fault: ${fault.reason}`;
  if (!last) return 'No backup has ever run.';
  return timeNow() - last.at > BACKUP_OVERDUE_MS
    ? `The backup is overdue. It last ran on ${formatMoment(last.at)}.`
    : null;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en-GB', { maximumFractionDigits: 1 })} MB`;
}

/** Shows nothing while backups are running as they should. */
export function BackupWarning(): ReactNode {
  const status = useBackupStatus().data;
  const worry = status && worryAbout(status);
  if (!worry) return null;
  return (
    <Alert color="orange" icon={<IconAlertTriangle />} p="sm" className="typed">
      {worry} Tell whoever looks after the server.
    </Alert>
  );
}

export function BackupDetails(): ReactNode {
  return (
    <Section title="Backup">
      <Loaded query={useBackupStatus()}>
        {({ last }) => (
          <Facts>
            <Fact label="Last backup">{last ? formatMoment(last.at) : 'Never'}</Fact>
            {last && (
              <>
                <Fact label="Records">{megabytes(last.databaseBytes)}</Fact>
                <Fact label="Photos and files">{`${counted(last.uploads, 'file')}, ${megabytes(last.uploadBytes)}`}</Fact>
                <Fact label="Folder" long>
                  {last.folder}
                </Fact>
              </>
            )}
          </Facts>
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        The server should run <Code>pilotlight backup FOLDER</Code> every night. Keep a copy of that folder
        somewhere else.
      </Text>
    </Section>
  );
}
