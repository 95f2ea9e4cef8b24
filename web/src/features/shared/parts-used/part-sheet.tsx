import { Button, Stack } from '@mantine/core';
import { orderPartOperation, usePartOperation } from '@pilotlight/sync-protocol/operations/parts';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import type { PartLine } from '@pilotlight/sync-protocol/records/part-use';
import type { ReactNode } from 'react';
import { useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useHeldParts } from '../../../data/parts.ts';
import { useToday } from '../../../data/today.ts';
import { useIsArriving } from '../../../data/view.ts';
import { work } from '../../../data/work.ts';
import type { Work } from '../../../data/work.ts';
import { useSaveAndClose } from '../../../ui/action.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { PartInputs, readQuantity } from './part-inputs.tsx';
import type { TypedLine } from './part-inputs.tsx';
import { PART_PANEL } from './part-panel.ts';

const NOTHING_TYPED: TypedLine = { part: '', partNumber: '', partUid: null, quantity: '1' };

function lineOf({ part, partNumber, quantity }: TypedLine): PartLine {
  return { part: part.trim(), partNumber, quantity: readQuantity(quantity) };
}

const isComplete = ({ part, quantity }: PartLine): boolean => part !== '' && quantity > 0;

function PartSheet({ job, toOrder }: { job: HeldJob; toOrder: boolean }): ReactNode {
  const { close } = usePanel(PART_PANEL);
  const parts = useHeldParts();
  const arriving = useIsArriving('parts');
  const usedOn = useToday();
  const label = labelOf(job);
  const workFor = (line: TypedLine): Work[] => {
    const args = { ...lineOf(line), uid: crypto.randomUUID(), workReportUid: job.report.uid };
    if (!isComplete(args)) return [];
    if (toOrder) return [work({ definition: orderPartOperation, label, args })];
    const picked = parts?.find(({ uid }) => uid === line.partUid);
    const stock = picked ? { partUid: picked.uid, countedAt: picked.countedAt } : null;
    return [work({ definition: usePartOperation, label, args: { ...args, usedOn, stock } })];
  };
  const draft = useDraft({
    key: `${toOrder ? 'part-order' : 'part-use'} ${job.report.uid}`,
    title: toOrder ? 'Part to order' : 'Part used',
    label,
    initial: NOTHING_TYPED,
    describe: (line) => (line.part || line.partNumber ? { text: partLineLabel(lineOf(line)) } : null),
    workFor,
  });
  const typed = draft.value ?? NOTHING_TYPED;

  const save = useSaveAndClose(() => draft.save(workFor(typed)).then(() => 'Part'), close);

  const footer = (
    <Button
      size="lg"
      disabled={!parts || !isComplete(lineOf(typed))}
      loading={save.busy}
      onClick={() => save.run()}
    >
      Save
    </Button>
  );
  return (
    <Sheet
      title={toOrder ? 'Order a part' : 'Add part'}
      subtitle={label.customer}
      onClose={close}
      footer={footer}
    >
      <ErrorNote>{save.error ?? draft.warning}</ErrorNote>
      {draft.value && parts ? (
        <Stack gap="xs">
          <PartInputs
            line={draft.value}
            parts={parts}
            onChange={(change) => draft.change((was) => ({ ...was, ...change }))}
          />
          <StillArriving when={arriving}>
            The inventory is still arriving, so a part may not be found yet.
          </StillArriving>
        </Stack>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

export function PartPanel({ job }: { job: HeldJob }): ReactNode {
  const { value } = usePanel(PART_PANEL);
  return value === 'used' || value === 'order' ? (
    <PartSheet key={value} job={job} toOrder={value === 'order'} />
  ) : null;
}
