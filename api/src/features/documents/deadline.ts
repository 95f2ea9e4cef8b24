import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { gasRecordsOf, latestGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { replayDeadline, unnotedDeadline } from '@pilotlight/sync-protocol/rules/gas-deadline-replay';
import type { GasHistory } from '@pilotlight/sync-protocol/rules/gas-deadline-replay';
import type { Db } from '../../store/database.ts';
import { tellOffice } from '../../store/notices.ts';
import { customerKind, officeDeadlineKind } from '../../store/records.ts';
import { insertWithoutHistory, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { whyDeadlineDiffers } from './deadline-wording.ts';
import { documentsOfCustomers } from './queries.ts';

export function gasHistoryOf(db: Db, customer: Customer): GasHistory {
  const ids = [customer.id];
  return {
    customer,
    documents: documentsOfCustomers(db, ids),
    officeDeadlines: officeDeadlineKind.of(db, ids),
  };
}

/** Gives the history as it then stands. The customer's own history already says who typed the date. */
export function noteOfficeDate(write: Write, customer: Customer): GasHistory {
  const history = gasHistoryOf(write.db, customer);
  const typed = unnotedDeadline(history, customer.gasCheckDue);
  if (!typed) return history;
  insertWithoutHistory(write, officeDeadlineKind, { ...typed, customerId: customer.id });
  return { ...history, officeDeadlines: [...history.officeDeadlines, typed] };
}

/** With every record void, a deadline later than the one before them rests on the office's word alone. */
function noteNoRecordLeft(write: Write, history: GasHistory, due: Day | null): void {
  const [first] = gasRecordsOf(history);
  const before = first?.details.deadline;
  if (!first || !due || (before && due <= before)) return;
  tellOffice(write, first, {
    title: 'Check this gas deadline',
    text: `No valid gas safety record is left, but Gas Check Due is ${formatDay(due)}, as the office set it. Before ${first.number} it was ${formatDay(before ?? null) || 'empty'}.`,
  });
}

export function settleDeadline(write: Write, customer: Customer, before: GasHistory): void {
  const history = gasHistoryOf(write.db, customer);
  const deadline = replayDeadline(history);
  const [stood, due] = [customer.gasCheckDue, deadline.due];
  updateRow(write, customerKind, customer, { gasCheckDue: due });

  const record = latestGasRecord(history);
  if (!record) return noteNoRecordLeft(write, history, due);
  if (due === stood && record.uid === latestGasRecord(before)?.uid) return;
  const isNew = !before.documents.some(({ uid }) => uid === record.uid);
  const unseen = isNew && replayDeadline(before).byOffice && ![due, record.details.deadline].includes(stood);
  const why = whyDeadlineDiffers(record, deadline);
  if (!why && !unseen) return;
  tellOffice(write, record, {
    title: 'Check this gas deadline',
    text: why ?? `${record.number} has overruled a date that the office set.`,
    clashes: unseen ? [{ field: 'gasCheckDue', kept: due, replaced: stood }] : [],
  });
}

/** Runs a change to these customers' gas safety records, and brings each one's deadline into line with it. */
export function keepingDeadlines(write: Write, customerIds: number[], change: () => void): void {
  const customers = [...new Set(customerIds)]
    .map((id) => customerKind.get(write.db, id))
    .filter(({ forgottenOn }) => !forgottenOn);
  const histories = new Map(customers.map((customer) => [customer, noteOfficeDate(write, customer)]));
  change();
  for (const [customer, before] of histories) settleDeadline(write, customer, before);
}
