import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { and, desc, eq, gte, inArray, lt, lte } from 'drizzle-orm';
import { coverAppliance } from '../../features/appliances/commands.ts';
import { updatePart } from '../../features/inventory/commands.ts';
import { addPartUse, askForPart } from '../../features/part-uses/commands.ts';
import { updateWorkReport } from '../../features/work-reports/commands.ts';
import { addComment } from '../../features/work-reports/comment-commands.ts';
import { setVisitStatus } from '../../features/work-reports/status-commands.ts';
import { applianceKind, commentKind, userKind } from '../../store/records.ts';
import { deleteRow } from '../../store/rows.ts';
import { parts } from '../../store/tables/parts.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { FAULTS } from './faults.ts';
import { FIRST_CALLS } from './rounds.ts';

/** How many of the latest finished jobs get parts and ticked appliances. */
const DETAILED_JOBS = 120;

const SETBACKS: { status: VisitStatus; comment: string }[] = [
  { status: 'needs-return', comment: 'Found the fault, but the part is not on the van. Left it safe.' },
  { status: 'no-access', comment: 'Nobody in. Rang twice and left a card.' },
];

export function asEngineer(write: Write, userId: number): Write {
  const { id, subject, name } = userKind.get(write.db, userId);
  return { ...write, actor: { id, subject, name, roles: ['engineer'] } };
}

/** Gives the latest jobs their parts and appliances, and leaves something on each of the dashboard's lists. */
export function addOnSiteWork(write: Write): void {
  const { db } = write;
  const counted = db.select().from(parts).all();
  const latest = db
    .select({ job: workReports, visit: visits })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .where(and(lt(visits.dateEnd, write.today), eq(visits.status, 'done')))
    .orderBy(desc(visits.id))
    .limit(DETAILED_JOBS)
    .all();
  const repairs = latest.flatMap(({ job, visit }) => {
    const needed = FAULTS.find(({ reported }) => reported === job.workCarriedOut)?.part;
    const part = counted.find((each) => each.part === needed);
    if (!part) return [];
    const line = { workReportId: job.id, part: part.part, partNumber: part.partNumber, quantity: 1 };
    return [
      {
        visit,
        line,
        use: { ...line, partId: part.id, usedOn: job.dateWorkEnd },
        by: asEngineer(write, visit.userId),
      },
    ];
  });

  for (const [index, { status, comment }] of SETBACKS.entries()) {
    const repair = repairs[index];
    if (!repair) break;
    const { workReportId } = repair.line;
    const returnNote = {
      returnReason: 'The part is not on the van',
      returnPart: repair.line.part,
      returnMinutes: 60,
    };
    setVisitStatus(repair.by, repair.visit.id, { status, returnNote });
    updateWorkReport(write, workReportId, { invoiceNumber: '' });
    for (const writeUp of commentKind.of(db, [workReportId])) deleteRow(write, commentKind, writeUp);
    addComment(repair.by, { workReportId, text: comment });
    if (status === 'needs-return') askForPart(repair.by, repair.line);
  }

  // The shelves were filled for these, and counted afterwards. One use then arrived too late for the count.
  const [late, ...inTime] = repairs.slice(SETBACKS.length);
  for (const { id } of counted) updatePart(write, id, { stock: DETAILED_JOBS });
  for (const { by, use } of inTime) addPartUse(by, use);
  for (const { id, stock } of counted) updatePart(write, id, { stock });
  if (late) addPartUse(late.by, { ...late.use, knownCountedAt: 0 });

  for (const { job } of latest.filter((each) => each.job.typeOfWork !== 'Other')) {
    const boiler = applianceKind.of(db, [job.customerId]).find(({ type }) => type === 'Boiler');
    if (boiler) coverAppliance(write, { workReportId: job.id, applianceId: boiler.id, covered: true });
  }
}

/** Puts the first calls of the day under way. The first engineer's is left for a visitor to start. */
export function startTheDay(write: Write): void {
  const { db, today } = write;
  const firstCalls = db
    .select()
    .from(visits)
    .where(and(gte(visits.dateEnd, today), lte(visits.dateStart, today), inArray(visits.slot, FIRST_CALLS)))
    .orderBy(visits.userId)
    .all();
  for (const [index, { id, userId }] of firstCalls.slice(1).entries()) {
    setVisitStatus(asEngineer(write, userId), id, { status: index % 2 === 0 ? 'on-site' : 'on-the-way' });
  }
}
