import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { mayWorkOn } from '../../data/jobs.ts';
import type { HeldJob } from '../../data/jobs.ts';
import { useMe } from '../../data/session.ts';
import { useIsArriving } from '../../data/view.ts';
import { ApplianceList } from '../../features/shared/appliances/appliance-list.tsx';
import { EarlierDocuments } from '../../features/shared/documents/earlier-documents.tsx';
import { emptyCards } from '../../features/shared/job/empty-cards.ts';
import type { CardName } from '../../features/shared/job/empty-cards.ts';
import { AddRow } from '../../ui/add-row.tsx';
import { FoldButton } from '../../ui/fold-button.tsx';
import { useIsNarrow } from '../../ui/narrow.ts';
import { SlimCard } from '../../ui/slim-card.tsx';
import { additionsFor, drawCards, noneYet, useCards } from './job-cards.tsx';

interface AppliancesProps {
  job: HeldJob;
  folded: boolean;
  onUnfold: () => void;
}

function Appliances({ job, folded, onUnfold }: AppliancesProps): ReactNode {
  const mayWrite = mayWorkOn(job, useMe());
  const holder = useRef<HTMLDivElement>(null);
  const unfold = (): void => {
    // The button is about to go, and would take the focus with it.
    holder.current?.focus({ preventScroll: true });
    onUnfold();
  };
  return (
    <div ref={holder} tabIndex={-1} style={{ outline: 'none' }}>
      {folded ? (
        <SlimCard title="Appliances">
          <FoldButton open={false} onFold={unfold} color="pilot" fw={600}>
            Show ({job.pack.appliances.length})
          </FoldButton>
        </SlimCard>
      ) : (
        <ApplianceList place={job} mayWrite={mayWrite} />
      )}
    </div>
  );
}

/** What is recorded on this job, one row for all that is not, then a line each for what the customer already had. */
export function EngineersCards({ job }: { job: HeldJob }): ReactNode {
  const { appliances, documents } = job.pack;
  const cards = useCards(job);
  const empty = emptyCards(job);
  const hasEarlierDocuments = useIsArriving(job.pack) || documents.length > 0;
  // A phone folds them, since the top of the page names the boiler and Finish asks for the ticks. Adding one unfolds them.
  const [foldedAt, setFoldedAt] = useState<number | null>(appliances.length);
  const folded = useIsNarrow() && appliances.length === foldedAt;
  const undrawn: CardName[] = ['appliances', ...empty];
  const additions = mayWorkOn(job, useMe()) ? additionsFor(cards, folded ? undrawn : empty) : [];
  return (
    <>
      {drawCards(cards, undrawn)}
      <AddRow compact note={noneYet(empty)} additions={additions} />
      {appliances.length > 0 && <Appliances job={job} folded={folded} onUnfold={() => setFoldedAt(null)} />}
      {empty.includes('documents') && hasEarlierDocuments && (
        <SlimCard title="Documents">
          <EarlierDocuments job={job} />
        </SlimCard>
      )}
    </>
  );
}
