import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { HELD_DAYS_AHEAD } from '@pilotlight/sync-protocol/rules/access';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, visitsFrom } from './jobs.ts';

type Timing = Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'>;

/** A visit as Home showed it. It outlives the right to read its customer, so it holds only what names the visit. */
export interface DiaryEntry extends Timing, Pick<Visit, 'id' | 'uid'> {
  jobUid: string;
  jobId: number;
  customer: string;
  customerUid: string;
}

/** Of a visit that is `gone`, the device no longer holds the job and so cannot say why. */
type Change = { change: 'cancelled' | 'taken-off' | 'gone' } | { change: 'moved'; to: Timing };
export type DiaryNote = DiaryEntry & Change;

export interface DiaryMemory {
  shown: DiaryEntry[];
  notes: DiaryNote[];
}

interface Diary {
  customers: CustomerPack[];
  userId: number;
  today: Day;
}

function timingOf({ dateStart, dateEnd, slot }: Timing): Timing {
  return { dateStart, dateEnd, slot };
}

function losesADay(was: Timing, now: Timing): boolean {
  return now.dateStart > was.dateStart || now.dateEnd < was.dateEnd;
}

/** Each job's pack, by the job's uid. */
type Held = Map<string, CustomerPack>;

function changeTo(was: DiaryEntry, held: Held, userId: number): Change | undefined {
  const pack = held.get(was.jobUid);
  if (!pack) return { change: 'gone' };
  const own = pack.visits.filter((visit) => visit.workReportUid === was.jobUid && visit.userId === userId);
  const same = own.find(({ uid }) => uid === was.uid);
  if (same && same.status !== 'cancelled')
    return losesADay(was, same) ? { change: 'moved', to: timingOf(same) } : undefined;

  // The office may have put them back on the job with a new visit.
  const toCome = own.filter(({ status }) => UNFINISHED.includes(status));
  if (toCome.some((visit) => !losesADay(was, visit))) return undefined;
  return { change: same ? 'cancelled' : 'taken-off' };
}

/** A note follows its visit while the device holds the job, so that it is never left saying what is no longer so. */
function keptTrue(note: DiaryNote, now: Change | undefined): DiaryNote[] {
  if (!now) return [];
  return now.change === 'gone' ? [note] : [{ ...note, ...now }];
}

/** Compares what Home last showed with what the device now holds, and notes each visit that has left a day. */
export function withDiary({ shown, notes }: DiaryMemory, diary: Diary): DiaryMemory {
  const { customers, userId, today } = diary;
  const held: Held = new Map(allJobs(customers).map(({ report, pack }) => [report.uid, pack]));
  const lastDay = addDays(today, HELD_DAYS_AHEAD);
  const raised = shown.flatMap((entry): DiaryNote[] => {
    const change = entry.dateEnd >= today && changeTo(entry, held, userId);
    return change ? [{ ...entry, ...change }] : [];
  });
  const earlier = notes.filter(({ uid }) => !raised.some((note) => note.uid === uid));
  return {
    notes: [...earlier.flatMap((note) => keptTrue(note, changeTo(note, held, userId))), ...raised],
    shown: visitsFrom(customers, userId, today)
      .filter(({ visit }) => visit.dateStart <= lastDay)
      .map(({ visit, report, pack }) => ({
        ...timingOf(visit),
        id: visit.id,
        uid: visit.uid,
        jobUid: report.uid,
        jobId: report.id,
        customer: fullName(pack.customer),
        customerUid: pack.customer.uid,
      })),
  };
}
