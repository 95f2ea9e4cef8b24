import type { Facts, Scene } from './play.ts';

interface OnJob {
  workReportUid: string;
}

/** Mostly a job of their own, but a screen can be out of date. */
export function aJob({ view, user, dice, choose }: Scene) {
  const visited = view.customers.flatMap((pack) => pack.visits).filter((visit) => visit.userId === user.id);
  const jobs = view.customers.flatMap((pack) => pack.workReports.map((job) => ({ ...job, pack })));
  const own = jobs.filter((job) => visited.some((visit) => visit.workReportUid === job.uid));
  return choose(own.length > 0 && dice.chance(0.95) ? own : jobs);
}

/** The arguments for a new record on a job. */
export function newOnJob<Fields>(scene: Scene, fields: Fields) {
  const job = aJob(scene);
  return job && { uid: crypto.randomUUID(), workReportUid: job.uid, ...fields };
}

/** The columns that put a row on the right job, as the right person's. */
export function placed({ workReportUid }: OnJob, { idOf, authorId }: Facts) {
  return { work_report_id: idOf('work_reports', workReportUid), author_id: authorId };
}

export function jobIsTheirs({ workReportUid }: OnJob, { mayWorkOn, idOf }: Facts): boolean {
  return mayWorkOn(idOf('work_reports', workReportUid));
}

export function rowIsTheirs(table: string, uid: string, { rows, authorId, mayWorkOn }: Facts): boolean {
  const row = rows.byUid(table, uid);
  return row?.author_id === authorId && mayWorkOn(row.work_report_id);
}

export function mayRemove(table: string, uid: string, facts: Facts): boolean {
  return facts.isAdmin ? facts.idOf(table, uid) !== undefined : rowIsTheirs(table, uid, facts);
}

export function aRowToRemove<Row extends { uid: string; authorId: number | null }>(
  { user, choose }: Scene,
  rows: Row[],
) {
  return choose(rows.filter((row) => row.authorId === user.id || user.roles.includes('admin')));
}
