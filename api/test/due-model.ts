import { DateTime } from 'luxon';

// What the due list should say, worked out afresh from a home's whole story. It shares no rule with the server.

export const shift = (day: string, by: object) => DateTime.fromISO(day).plus(by).toISODate()!;

/** A boiler or fire, on record or not. `typedAt` is the step at which the office last set its date. */
export interface Subject {
  kind: 'boiler-service' | 'fire-service';
  applianceId: number | null;
  typed: string;
  typedAt: number;
}

export interface Job {
  id: number;
  uid: string;
  visitId: number;
  covers: string[];
  /** Empty for all. */
  only: Subject[];
  day: string;
  status: 'booked' | 'done' | 'needs-return';
  finished?: { on: string; at: number };
}

export interface GasRecord {
  uid: string;
  job: Job;
  date: string;
  deadline: string;
  complete: boolean;
  isVoid: boolean;
}

export interface Home {
  id: number;
  uid: string;
  subjects: Subject[];
  jobs: Job[];
  firstDeadline: string;
  /** A replacement takes the place of the record that it voids. */
  records: GasRecord[];
}

const isFor = (job: Job, subject: Subject) =>
  job.covers.includes(subject.kind) && (job.only.length === 0 || job.only.includes(subject));

export function gasDeadline({ records, firstDeadline }: Home): string {
  const valid = records.filter(({ complete, isVoid }) => complete && !isVoid);
  const latest = valid.toSorted((a, b) => a.date.localeCompare(b.date)).at(-1);
  if (!latest) return firstDeadline;
  const { date, deadline } = latest;
  const keepsAnniversary = date <= deadline && date > shift(deadline, { months: -2 });
  return shift(keepsAnniversary ? deadline : date, { years: 1 });
}

function serviceDue({ jobs }: Home, subject: Subject): string {
  const since = jobs.flatMap(({ finished, ...job }) =>
    finished && finished.at > subject.typedAt && isFor(job, subject) ? finished.on : [],
  );
  return shift([subject.typed, ...since].toSorted().at(-1)!, { years: 1 });
}

/** Each row as its kind, appliance, due date, booked job and that job's day. */
export function dueRows(home: Home, today: string) {
  const coming = home.jobs
    .filter(({ status, day }) => status === 'booked' && day >= today)
    .toSorted((a, b) => a.day.localeCompare(b.day));
  const row = (kind: string, applianceId: number | null, due: string, job?: Job) =>
    [kind, applianceId, due, job?.id, job?.day].join(' ');
  return [
    ...home.subjects.map((subject) =>
      row(
        subject.kind,
        subject.applianceId,
        serviceDue(home, subject),
        coming.find((job) => isFor(job, subject)),
      ),
    ),
    row(
      'gas-safety',
      null,
      gasDeadline(home),
      coming.find(({ covers }) => covers.includes('gas-safety')),
    ),
  ];
}
