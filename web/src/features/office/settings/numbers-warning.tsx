import { Alert, Button, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Suspense, useState } from 'react';
import type { ReactNode } from 'react';
import { useNextNumbers } from '../../../data/numbers.ts';
import { lazyNamed } from '../../../ui/lazy.ts';

const ConfirmNumbersDialog = lazyNamed('ConfirmNumbersDialog', () => import('./numbers.tsx'));

/** Shows nothing, except from a restore until an admin has confirmed the next numbers. */
export function NumbersWarning(): ReactNode {
  const numbers = useNextNumbers().data;
  const [isOpen, setOpen] = useState(false);
  if (!numbers || numbers.confirmed) return null;
  return (
    <>
      <Alert color="orange" icon={<IconAlertTriangle />} title="Invoices are on hold after a restore" p="sm">
        <Text size="sm" mb="xs">
          Customers may hold invoices and credit notes that the backup lacks. None can be issued until you
          confirm the next numbers.
        </Text>
        <Button size="xs" variant="default" onClick={() => setOpen(true)}>
          Confirm the numbers
        </Button>
      </Alert>
      <Suspense>
        {isOpen && <ConfirmNumbersDialog numbers={numbers} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
