import { Alert, Text } from '@mantine/core';
import type { ImportResult } from '@pilotlight/sync-protocol/wire/import';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ProblemList, UnassignedList } from './row-lists.tsx';
import classes from './import.module.css';

/** What an import did or, before it is `done`, would do. */
export function Outcome({ result, done }: { result: ImportResult; done: boolean }): ReactNode {
  const { created, updated, unchanged, skipped, ignoredColumns, doubt, notes = [] } = result;
  const counts = Object.entries({
    [done ? 'Added' : 'To add']: created,
    [done ? 'Updated' : 'To update']: updated,
    Unchanged: unchanged,
    ...(skipped && { [done ? 'Left out' : 'With problems']: skipped }),
  });
  return (
    <>
      {doubt && !done && (
        <Alert color="orange" icon={<IconAlertTriangle />}>
          {doubt}
        </Alert>
      )}
      <dl className={classes.counts}>
        {counts.map(([label, count]) => (
          <div key={label} className={classes.count}>
            <Text component="dt" size="sm" c="dimmed">
              {label}
            </Text>
            <dd>{count.toLocaleString('en-GB')}</dd>
          </div>
        ))}
      </dl>
      {ignoredColumns.length > 0 && (
        <Text size="sm" className="typed">
          <b>Ignored columns:</b> {ignoredColumns.join(', ')}
        </Text>
      )}
      {notes.map((note) => (
        <Text key={note} size="sm" className="typed">
          {note}
        </Text>
      ))}
      <ProblemList
        {...result}
        advice={
          done
            ? 'Mend these rows and import the whole file again. Nothing will be added twice.'
            : 'Nothing has been imported yet. Mend these in your spreadsheet and choose it again, or go on without those rows.'
        }
      />
      <UnassignedList
        {...result}
        advice={
          done
            ? 'Assign them from the work calendar.'
            : "A name assigns a job only when it is a user's full name. You can also assign them afterwards."
        }
      />
    </>
  );
}
