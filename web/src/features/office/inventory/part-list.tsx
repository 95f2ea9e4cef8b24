import { Badge, Button } from '@mantine/core';
import type { Part } from '@pilotlight/sync-protocol/records/part';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { deletePart } from '../../../data/inventory.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { useIsCramped } from '../../../ui/narrow.ts';
import { RowList } from '../../../ui/row-list.tsx';
import { EditPartDialog, StockDialog } from './part-dialogs.tsx';

const DIALOGS = { Stock: StockDialog, Edit: EditPartDialog };

export function isLow({ stock, reorderLevel }: Part): boolean {
  return stock < (reorderLevel ?? 0);
}

function Stock({ part }: { part: Part }): ReactNode {
  const stacked = useIsCramped();
  const count = part.stock.toLocaleString('en-GB');
  if (!isLow(part)) return count;
  const mark = (
    <Badge color={part.stock < 0 ? 'red' : 'orange'} mx={8} style={{ verticalAlign: 'text-bottom' }}>
      {part.stock < 0 ? 'Below zero' : 'Reorder'}
    </Badge>
  );
  // In the table the figure goes last, to line up with those above it.
  return stacked ? (
    <>
      {count}
      {mark}
    </>
  ) : (
    <>
      {mark}
      {count}
    </>
  );
}

export function PartList({ parts }: { parts: Part[] }): ReactNode {
  // The dialog keeps its own copy, so that what is typed survives the part leaving the list.
  const [open, setOpen] = useState<{ verb: keyof typeof DIALOGS; part: Part } | null>(null);
  const OpenDialog = open && DIALOGS[open.verb];
  const actions = (part: Part): ReactNode => (
    <>
      {(['Stock', 'Edit'] as const).map((verb) => (
        <Button
          key={verb}
          size="xs"
          variant="default"
          aria-label={`${verb} ${part.part}`}
          onClick={() => setOpen({ verb, part })}
        >
          {verb}
        </Button>
      ))}
      <ConfirmedButton
        size="xs"
        verb="Delete"
        subject={part.part}
        warning={`${part.part} will be deleted from the inventory, with its stock counts.`}
        act={() => deletePart(part.id)}
        outcome={`Deleted ${part.part}`}
      />
    </>
  );
  return (
    <>
      <RowList
        label="Parts"
        rows={parts}
        actions={actions}
        columns={[
          { title: 'Part', cell: (part) => part.part },
          { title: 'Part Number', cell: (part) => part.partNumber },
          { title: 'Price', cell: (part) => formatPounds(part.pricePence), numeric: true },
          { title: 'Stock', cell: (part) => <Stock part={part} />, numeric: true },
          {
            title: 'Reorder Level',
            cell: (part) => part.reorderLevel?.toLocaleString('en-GB'),
            numeric: true,
          },
          { title: 'Comments', cell: (part) => part.comments, long: true },
        ]}
      />
      {open && OpenDialog && (
        <OpenDialog
          part={parts.find(({ id }) => id === open.part.id) ?? open.part}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
