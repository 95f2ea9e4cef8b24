import { Alert, Button, Stack } from '@mantine/core';
import { IconCalendarExclamation, IconCheck } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { catchUpDates, useDatesBehind } from '../../../data/import.ts';
import { useAction } from '../../../ui/action.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';

/** Imported jobs move no due dates by themselves, so this stands until the office accepts it. */
export function DatesOffer(): ReactNode {
  const behind = useDatesBehind();
  const [updated, setUpdated] = useState<number>();
  const accept = useAction(async () => {
    setUpdated(await catchUpDates());
    await behind.refetch();
  });

  if (!behind.data) {
    return updated ? (
      <Alert color="green" icon={<IconCheck />}>
        The service dates of {counted(updated, 'customer')} are now up to date.
      </Alert>
    ) : null;
  }
  return (
    <Alert color="orange" icon={<IconCalendarExclamation />}>
      <Stack gap="xs" align="flex-start">
        The service dates of {counted(behind.data, 'customer')} are behind their imported jobs, so the due
        list may call them overdue.
        <Button loading={accept.busy} onClick={() => accept.run()}>
          Bring the dates up to date
        </Button>
        <ErrorNote>{accept.error}</ErrorNote>
      </Stack>
    </Alert>
  );
}
