import { HELD_DAYS_AHEAD, HELD_DAYS_BACK } from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { PACK_LIST_NAMES, PACK_LISTS } from '@pilotlight/sync-protocol/wire/packs';
import type { PackList } from '@pilotlight/sync-protocol/wire/packs';
import { and, count, eq, exists, getTableColumns, gt, gte, lte, or, sql } from 'drizzle-orm';
import { documentOutline, documentsWithIds } from '../../features/documents/queries.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { PACK_KINDS } from '../../store/records.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Reader } from '../../store/write.ts';
import { rowsUnderJobs, visibleRows } from '../customer-packs.ts';
import { knownTo } from '../puller.ts';
import { NEED } from './cut.ts';
import type { Need, Series } from './cut.ts';

type OwnList = {
  [List in PackList]: (typeof PACK_LISTS)[List]['under'] extends 'customerId' ? List : never;
}[PackList];

const OWN_LISTS = PACK_LIST_NAMES.filter((list): list is OwnList => PACK_LISTS[list].under === 'customerId');

/** Each comes to about 4 kB, compressed. */
const SIZES: Record<OwnList, number> = {
  workReports: 8,
  documents: 8,
  files: 40,
  appliances: 40,
  officeDeadlines: 40,
};

const [from, to] = [sql.placeholder('from'), sql.placeholder('to')];

const selectDiaryJobs = prepared((db) => {
  const visit = db
    .select({ id: visits.id })
    .from(visits)
    .where(
      and(
        eq(visits.workReportId, workReports.id),
        gte(sql`+${visits.dateEnd}`, from),
        lte(sql`+${visits.dateStart}`, to),
      ),
    );
  const dated = and(
    gte(sql`+${workReports.dateWorkEnd}`, from),
    lte(sql`+${workReports.dateWorkCarriedOut}`, to),
  );
  return db
    .select({ id: workReports.id })
    .from(workReports)
    .where(and(eq(workReports.customerId, sql.placeholder('customerId')), or(dated, exists(visit))))
    .prepare();
});

function diaryJobs({ db, today }: Reader, customerId: number): Set<number | null> {
  const days = { from: addDays(today, -HELD_DAYS_BACK), to: addDays(today, HELD_DAYS_AHEAD) };
  return new Set(
    selectDiaryJobs(db)
      .all({ ...days, customerId })
      .map(({ id }) => id),
  );
}

const jobs: Series = {
  name: 'jobs',
  unitKind: PACK_KINDS.workReports.name,
  size: SIZES.workReports,
  outline(reader, customerId) {
    const current = diaryJobs(reader, customerId);
    return {
      ids: PACK_KINDS.workReports.idsUnder(reader.db, customerId),
      needOf: (ids) => (ids.some((id) => current.has(id)) ? NEED.diary : NEED.history),
    };
  },
  read: (reader, ids) => ({
    workReports: visibleRows(reader, 'workReports', PACK_KINDS.workReports.withIds(reader.db, ids)),
    ...rowsUnderJobs(reader, ids),
  }),
};

/** Job sheets are many and can wait. Any other record, or a warning, bears on the next visit, however old it is. */
function documents(name: 'sheets' | 'records', otherwise: Need): Series {
  return {
    name,
    unitKind: PACK_KINDS.documents.name,
    size: SIZES.documents,
    outline(reader, customerId) {
      const rows = knownTo(reader, documentOutline(reader.db, customerId)).filter(
        ({ kind }) => (kind === 'job-sheet') === (name === 'sheets'),
      );
      const jobIds = rows.length > 0 ? diaryJobs(reader, customerId) : new Set();
      const current = new Set(
        rows.filter(({ workReportId }) => jobIds.has(workReportId)).map(({ id }) => id),
      );
      return {
        ids: rows.map(({ id }) => id),
        needOf: (ids) => (ids.some((id) => current.has(id)) ? NEED.diary : otherwise),
      };
    },
    read: (reader, ids) => ({
      documents: visibleRows(reader, 'documents', documentsWithIds(reader.db, ids)),
    }),
  };
}

function plain(list: Exclude<OwnList, 'workReports' | 'documents'>, need: Need): Series {
  const kind = PACK_KINDS[list];
  return {
    name: list,
    unitKind: kind.name,
    size: SIZES[list],
    outline: ({ db }, customerId) => ({ ids: kind.idsUnder(db, customerId), needOf: () => need }),
    read: (reader, ids) => ({ [list]: visibleRows(reader, list, kind.withIds(reader.db, ids)) }),
  };
}

/** Jobs follow what a job's screen shows beside them, so that one does not seem to lack its appliances or documents. */
const BY_LIST: Record<OwnList, Series[]> = {
  appliances: [plain('appliances', NEED.diary)],
  officeDeadlines: [plain('officeDeadlines', NEED.diary)],
  documents: [documents('records', NEED.reference), documents('sheets', NEED.history)],
  workReports: [jobs],
  files: [plain('files', NEED.history)],
};

/** Between them, these hold all of a customer's pack but the customer. */
export const CUSTOMER_SERIES: Series[] = Object.values(BY_LIST).flat();

const withMoreThan = prepared((db) =>
  OWN_LISTS.map((list) => {
    const { table } = PACK_KINDS[list];
    const { customerId } = getTableColumns(table);
    const query = db
      .select({ customerId })
      .from(table)
      .where(inJsonList(customerId, 'ids'))
      .groupBy(customerId)
      .having(gt(count(), sql.placeholder('most')));
    return { size: SIZES[list], query: query.prepare() };
  }),
);

/** Which of these have more of anything than a whole pack may hold, given how much of it a piece does. */
export function longCustomers(
  db: Db,
  customerIds: number[],
  mostWhole: (size: number) => number,
): Set<number> {
  const ids = JSON.stringify(customerIds);
  const rows = withMoreThan(db).flatMap(({ size, query }) => query.all({ ids, most: mostWhole(size) }));
  return new Set(rows.map(({ customerId }) => customerId));
}
