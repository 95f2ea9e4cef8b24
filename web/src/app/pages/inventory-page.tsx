import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Inventory } from '../../features/office/inventory/inventory.tsx';
import { AddPartDialog } from '../../features/office/inventory/part-dialogs.tsx';
import { Page } from '../../ui/page.tsx';

export function InventoryPage(): ReactNode {
  const [adding, setAdding] = useState(false);
  const add = (
    <Button aria-label="Add part" leftSection={<IconPlus size={18} />} onClick={() => setAdding(true)}>
      Add
    </Button>
  );
  return (
    <Page title="Inventory" actions={add}>
      <Inventory />
      {adding && <AddPartDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
