import { Button } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useDraft } from '../../../../data/drafts.ts';
import { labelOf } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { useToday } from '../../../../data/today.ts';
import { useSaveAndClose } from '../../../../ui/action.ts';
import { Sheet } from '../../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../../ui/states.tsx';
import { isStillToOrder, partsOnOrder, returnWork } from '../entries/other-work.ts';
import { ReturnFields } from '../steps/return-step.tsx';
import type { ReturnAnswers } from '../steps/return-step.tsx';
import { useVisitInHand } from './visit-in-hand.ts';

interface ReturnSheetProps {
  job: HeldJob;
  onClose: () => void;
}

function ReturnForm({ job, visit, onClose }: ReturnSheetProps & { visit: Visit }): ReactNode {
  const setOn = useToday();
  const label = labelOf(job);
  const [initial] = useState<ReturnAnswers>({
    returnReason: visit.returnReason,
    returnPart: visit.returnPart || partsOnOrder(job),
    returnMinutes: visit.returnMinutes,
    // A part that they chose not to order stays unordered when the note is corrected.
    ordersPart: !isStillToOrder(job, visit.returnPart),
  });
  const draft = useDraft({
    key: `return ${visit.uid}`,
    title: 'Needs a return',
    label,
    initial,
    describe: (note) =>
      returnInWords(note) === returnInWords(initial) ? null : { text: returnInWords(note) },
  });
  const save = useSaveAndClose(async () => {
    const { ordersPart, ...note } = draft.value ?? initial;
    await draft.save(returnWork({ ...job, visit }, { note, ordersPart, setOn }));
    return 'Return';
  }, onClose);
  const footer = (
    <Button size="lg" loading={save.busy} onClick={() => save.run()}>
      Save
    </Button>
  );
  return (
    <Sheet title="Needs a return" subtitle={label.customer} onClose={onClose} footer={footer}>
      <ErrorNote>{save.error ?? draft.warning}</ErrorNote>
      {draft.value ? (
        <ReturnFields
          job={{ ...job, visit }}
          answers={draft.value}
          onChange={(change) => draft.change((was) => ({ ...was, ...change }))}
        />
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

/** A return with no paperwork, or a correction to what was said of one. */
export function ReturnSheet(props: ReturnSheetProps): ReactNode {
  const visit = useVisitInHand(props.job);
  return visit && <ReturnForm {...props} visit={visit} />;
}
