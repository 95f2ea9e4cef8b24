import { isDeepStrictEqual } from 'node:util';
import { getTableColumns } from 'drizzle-orm';
import { BLANKS } from '../../store/anonymous.ts';
import { directDelete, directUpdate } from '../../store/direct.ts';
import type { RecordTable } from '../../store/kinds.ts';
import { invoiceKind, paymentKind, unchargedJobKind } from '../../store/money-records.ts';
import { callOutKind, customerKind, PACK_KINDS, registrationKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import type { Changes } from '../../store/tables/history.ts';
import type { Write } from '../../store/write.ts';
import type { Entry, Person } from './person.ts';

const TABLES = new Map<string, RecordTable>(
  [...Object.values(PACK_KINDS), callOutKind, registrationKind, paymentKind, unchargedJobKind].map(
    ({ name, table }) => [name, table],
  ),
);

const updateEntry = directUpdate(history);
const deleteEntry = directDelete(history);

/** Only a column that is known to hold a figure stays. Undefined means that the whole entry goes. */
function figuresOf({ kind, action, changes }: Entry): Changes | undefined {
  if (action === 'created') return {};
  // Queued work knows a deleted record by this entry alone.
  if (kind === customerKind.name)
    return action === 'deleted' ? {} : changes.forgottenOn && { forgottenOn: changes.forgottenOn };
  // An issue holds only a number, days and amounts.
  if (kind === invoiceKind.name) return action === 'deleted' ? {} : changes.number && changes;
  const table = TABLES.get(kind);
  const blanks = table && BLANKS.get(table);
  if (!blanks) return undefined;
  const figures = Object.entries(changes).flatMap(([name, change]): [string, Changes[string]][] => {
    if (!(name in blanks)) return name in getTableColumns(table) ? [[name, change]] : [];
    return action === 'deleted' ? [[name, { from: blanks[name], to: null }]] : [];
  });
  return figures.length > 0 ? Object.fromEntries(figures) : undefined;
}

/** Leaves who did what and when, with no words. Late work is placed by what remains of jobs and visits. */
export function eraseHistory({ db }: Write, { entries }: Person): void {
  for (const entry of entries) {
    const changes = figuresOf(entry);
    if (!changes) deleteEntry(db, entry.id);
    else if (!isDeepStrictEqual(changes, entry.changes)) updateEntry(db, entry.id, { changes });
  }
}
