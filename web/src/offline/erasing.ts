import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import {
  takeBackPaymentOperation,
  takePaymentOperation,
} from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import { uid } from '@pilotlight/sync-protocol/records/fields';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import type { Operation, OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { noteErased } from './outbox.ts';
import type { Draft, Forgetting, Outbox, Queued } from './outbox.ts';
import { dropUnneededBytes } from './sent-log.ts';

// What becomes of one user's work and drafts for a customer who has been forgotten.

/** What the server said of the uids that it was asked about. */
export interface Verdict {
  forgotten: Set<string>;
  unknown: Set<string>;
}

/** The records that some work or a draft is about, and the label that it was given. */
interface Subject {
  uids: string[];
  label: OperationLabel;
}

/** One value that is no uid would have the server refuse the whole question. */
export const onlyUids = (values: unknown[]): string[] =>
  values.flatMap((value) => uid.safeParse(value).data ?? []);

function ownerUids(work: Pick<Operation, 'args'>): unknown[] {
  const { workReportUid, customerUid } = ownersOf(work);
  return [workReportUid, customerUid];
}

function subjectOfWork({ operation }: Queued): Subject {
  return { uids: onlyUids([...operation.records, ...ownerUids(operation)]), label: operation.label };
}

/** A draft's key has the uid of whatever it is being written on. */
function subjectOfDraft({ key, label, work = [] }: Draft): Subject {
  return { uids: onlyUids([...key.split(' '), ...work.flatMap(ownerUids)]), label };
}

export async function uidsNamedIn({ operations, drafts }: Outbox): Promise<unknown[]> {
  const subjects = [
    ...(await operations.toArray()).map(subjectOfWork),
    ...(await drafts.toArray()).map(subjectOfDraft),
  ];
  return subjects.flatMap(({ uids, label }) => [...uids, label.customerUid]);
}

const isNamed = ({ label }: Subject, { forgotten }: Verdict): boolean =>
  forgotten.has(label.customerUid ?? '');

/** The label alone decides only when the server knows nothing else, since a job can be moved to another customer. */
function isTheirs(subject: Subject, verdict: Verdict): boolean {
  if (subject.uids.some((each) => verdict.forgotten.has(each))) return true;
  return isNamed(subject, verdict) && subject.uids.every((each) => verdict.unknown.has(each));
}

/** A record that the server never had belongs with the job that it was made on. A correction names nothing else. */
function withUnmade(heard: Verdict, all: Queued[]): Verdict {
  const verdict = { forgotten: new Set(heard.forgotten), unknown: new Set(heard.unknown) };
  for (const queued of all.filter(({ operation }) => ownersOf(operation).workReportUid)) {
    const isForgotten = isTheirs(subjectOfWork(queued), heard);
    for (const made of queued.operation.records.filter((each) => heard.unknown.has(each))) {
      verdict.unknown.delete(made);
      if (isForgotten) verdict.forgotten.add(made);
    }
  }
  return verdict;
}

/** The label to store in place of this one, if it names someone forgotten. */
function blankLabel(subject: Subject, verdict: Verdict): OperationLabel | undefined {
  const { label } = subject;
  if (label.customer === FORGOTTEN_NAME || !(isNamed(subject, verdict) || isTheirs(subject, verdict)))
    return undefined;
  return { ...label, customer: FORGOTTEN_NAME, address: '' };
}

const OUTLASTING = [issueDocumentOperation, takePaymentOperation, takeBackPaymentOperation];

/**
 * Unsent work must still go. A restored server must be sent signed documents and money again, and also whatever unsent
 * work corrects, or it could not tell whose the correction is.
 */
function mustStay({ operation }: Queued, all: Queued[]): boolean {
  const onItsRecord = all.filter((each) => each.operation.records[0] === operation.records[0]);
  const isWaiting = onItsRecord.some(({ acknowledged }) => !acknowledged);
  return isWaiting || OUTLASTING.some(({ name }) => name === operation.name);
}

async function eraseWork(
  { operations }: Outbox,
  all: Queued[],
  verdict: Verdict,
): Promise<{ theirs: Queued[]; isNews: boolean }> {
  const theirs = all.filter((queued) => isTheirs(subjectOfWork(queued), verdict));
  const relabelled = all.flatMap((queued) => {
    const label = blankLabel(subjectOfWork(queued), verdict);
    return label ? { ...queued, operation: { ...queued.operation, label } } : [];
  });
  await operations.bulkPut(relabelled);
  await operations.bulkDelete(theirs.filter((queued) => !mustStay(queued, theirs)).map(({ seq }) => seq));
  return { theirs, isNews: theirs.some(({ operation }) => operation.label.customer !== FORGOTTEN_NAME) };
}

/** Gives how many it deleted. */
async function eraseDrafts({ drafts }: Outbox, verdict: Verdict): Promise<number> {
  const all = await drafts.toArray();
  const theirs = all.filter((draft) => isTheirs(subjectOfDraft(draft), verdict));
  const relabelled = all.flatMap((draft) => {
    const label = blankLabel(subjectOfDraft(draft), verdict);
    return label ? { ...draft, label } : [];
  });
  await drafts.bulkPut(relabelled);
  await drafts.bulkDelete(theirs.map(({ key }) => key));
  return theirs.length;
}

/** `stamp` is given for the outbox of the user who asked. Anyone else asks for themselves when they next sync. */
export function erase(outbox: Outbox, heard: Verdict, stamp: string | undefined): Promise<void> {
  return outbox.transaction('rw', outbox.tables, async () => {
    const all = await outbox.operations.toArray();
    const verdict = withUnmade(heard, all);
    const { theirs, isNews } = await eraseWork(outbox, all, verdict);
    const drafts = await eraseDrafts(outbox, verdict);
    await dropUnneededBytes(outbox, () => true);
    if (isNews || drafts > 0) await noteErased(outbox, drafts);
    if (stamp === undefined) return;
    const isUnfinished = theirs.some(({ acknowledged }) => !acknowledged);
    await outbox.server.put(
      { stamp, isUnfinished, uids: [...verdict.forgotten] } satisfies Forgetting,
      'forgetting',
    );
  });
}
