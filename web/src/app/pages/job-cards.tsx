import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { IconCash, IconPlus, IconShoppingCartPlus } from '@tabler/icons-react';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { DOCUMENT_PANEL } from '../../data/finishing.ts';
import { mayWorkOn } from '../../data/jobs.ts';
import type { HeldJob } from '../../data/jobs.ts';
import { useMe } from '../../data/session.ts';
import { useIsArriving } from '../../data/view.ts';
import { ApplianceList } from '../../features/shared/appliances/appliance-list.tsx';
import { APPLIANCE_PANEL, NEW_APPLIANCE } from '../../features/shared/appliances/place.ts';
import { formsFor } from '../../features/shared/documents/document-panel.ts';
import { JobDocuments } from '../../features/shared/documents/job-documents.tsx';
import { NEW_PAYMENT, PAYMENT_PANEL } from '../../features/shared/doorstep-payments/payment-panel.ts';
import { PaymentsTaken } from '../../features/shared/doorstep-payments/payments-taken.tsx';
import { CommentThread } from '../../features/shared/job/comment-thread.tsx';
import { emptyCards } from '../../features/shared/job/empty-cards.ts';
import type { CardName } from '../../features/shared/job/empty-cards.ts';
import { ImageGrid } from '../../features/shared/job/image-grid.tsx';
import { PART_PANEL } from '../../features/shared/parts-used/part-panel.ts';
import { PartsUsed } from '../../features/shared/parts-used/parts-used.tsx';
import { AddRow } from '../../ui/add-row.tsx';
import { usePanel } from '../../ui/navigation.ts';
import type { Tile } from '../../ui/tiles.tsx';

interface Card {
  name: CardName;
  content: ReactNode;
  /** What this user can start it with. Comments and images have their buttons in `JobActions`. */
  additions?: Tile[];
}

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function useCards(job: HeldJob): Card[] {
  const me = useMe();
  const mayIssue = mayWorkOn(job, me);
  const mayWrite = mayIssue || isAdmin(me);
  const appliance = usePanel(APPLIANCE_PANEL);
  const part = usePanel(PART_PANEL);
  const payment = usePanel(PAYMENT_PANEL);
  const paper = usePanel(DOCUMENT_PANEL);
  return [
    {
      name: 'appliances',
      content: <ApplianceList place={job} mayWrite={mayWrite} />,
      additions: [{ label: 'Add appliance', icon: IconPlus, onClick: () => appliance.open(NEW_APPLIANCE) }],
    },
    {
      name: 'parts',
      content: <PartsUsed job={job} mayWrite={mayWrite} />,
      additions: [
        { label: 'Add part', icon: IconPlus, onClick: () => part.open('used') },
        { label: 'Order a part', icon: IconShoppingCartPlus, onClick: () => part.open('order') },
      ],
    },
    {
      name: 'payments',
      content: <PaymentsTaken job={job} />,
      additions: mayIssue
        ? [{ label: 'Record a payment', icon: IconCash, onClick: () => payment.open(NEW_PAYMENT) }]
        : [],
    },
    { name: 'engineer comments', content: <CommentThread job={job} /> },
    { name: 'images', content: <ImageGrid job={job} /> },
    {
      name: 'documents',
      content: <JobDocuments job={job} />,
      additions: mayIssue
        ? formsFor(job).map(({ kind, label, icon }) => ({ label, icon, onClick: () => paper.open(kind) }))
        : [],
    },
  ];
}

export function drawCards(cards: Card[], without: CardName[]): ReactNode {
  return cards.map(
    ({ name, content }) => !without.includes(name) && <Fragment key={name}>{content}</Fragment>,
  );
}

export function additionsFor(cards: Card[], names: CardName[]): Tile[] {
  return cards.flatMap(({ name, additions = [] }) => (names.includes(name) ? additions : []));
}

/** It is silent on payments, since the office may have had one that no engineer took. */
export function noneYet(empty: CardName[]): string {
  const named = empty.filter((name) => name !== 'payments');
  return named.length > 0 ? `No ${ANY_OF.format(named)} yet.` : '';
}

/** What the office sees recorded on a job: a card for each kind that it has, then one row for all that it lacks. */
export function JobCards({ job }: { job: HeldJob }): ReactNode {
  const cards = useCards(job);
  const empty = emptyCards(job, { mayIssue: mayWorkOn(job, useMe()), isArriving: useIsArriving(job.pack) });
  return (
    <>
      {drawCards(cards, empty)}
      <AddRow note={noneYet(empty)} additions={additionsFor(cards, empty)} />
    </>
  );
}
