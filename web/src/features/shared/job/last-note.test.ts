import { NO_RETURN_NOTE } from '@pilotlight/sync-protocol/rules/return-note';
import { expect, test } from 'vitest';
import type { HeldJob } from '../../../data/jobs.ts';
import { lastNote } from './last-note.ts';

const TODAY = '2026-07-01';
const STARTS = { old: '2025-03-03', last: '2026-06-10', this: TODAY, next: '2026-07-20' };
const FAN = { status: 'needs-return', returnReason: 'Fan is seized', returnPart: 'Fan', returnMinutes: 90 };

type JobName = keyof typeof STARTS;

function visit(job: JobName, fields: object = {}, day = STARTS[job]) {
  const timing = { dateStart: day, dateEnd: day, round: 0 };
  return { workReportUid: job, userId: 2, status: 'done', ...timing, ...NO_RETURN_NOTE, ...fields };
}

function comment(job: JobName, text: string, day = STARTS[job], authorId: number | null = 2) {
  return { workReportUid: job, text, authorId, writtenAt: Date.parse(`${day}T10:00Z`) };
}

function noteGiven({ visits = [] as object[], comments = [] as object[], started = TODAY, round = 0 }) {
  const own = visit('this', { status: 'booked', userId: 1, round });
  const workReports = Object.entries({ ...STARTS, this: started }).map(([uid, dateWorkCarriedOut]) => ({
    uid,
    dateWorkCarriedOut,
  }));
  const pack = { workReports, visits: [own, ...visits], comments };
  const job = { report: { uid: 'this', dateWorkCarriedOut: started }, pack } as unknown as HeldJob;
  return lastNote(job, job.pack.visits[0]);
}

test('a return that the last visit asked for comes before any comment, and outlives a locked door', () => {
  const visits = [visit('last', FAN), visit('last'), visit('last', { status: 'no-access' }, '2026-06-20')];
  expect(noteGiven({ visits, comments: [comment('last', 'Noisy')] })).toEqual({
    label: 'Last visit',
    text: 'Needed a return: Fan is seized · Part: Fan · Needs 1h 30m',
    day: '2026-06-10',
    authorId: 2,
  });
});

test('a return that has been made, or that gave no reason, leaves the latest comment', () => {
  const comments = [
    comment('old', 'Serviced'),
    comment('last', 'Noisy'),
    comment('last', 'Fitted', '2026-06-12'),
  ];
  const made = [visit('last', FAN), visit('last', { round: 1 }, '2026-06-12')];
  for (const visits of [made, [visit('last', { status: 'needs-return' })]])
    expect(noteGiven({ visits, comments })).toMatchObject({ label: 'Last visit', text: 'Fitted' });
});

test("this job's first visit is the last visit of its return, even on the same day", () => {
  expect(noteGiven({ visits: [visit('this', FAN)], round: 1 })?.text).toContain('Fan is seized');
  const comments = [comment('old', 'Serviced'), comment('this', 'Drained', '2026-06-29')];
  expect(noteGiven({ comments, started: '2026-06-29' })?.text).toBe('Drained');
});

test("a mate's visit, today's comments and later jobs are not earlier work", () => {
  const visits = [visit('this', FAN), visit('next', FAN)];
  const comments = [comment('this', 'Here now'), comment('next', 'Bring a ladder', '2026-06-30')];
  expect(noteGiven({ visits, comments })).toBeUndefined();
});

test("an imported comment has its job's date, and is not passed off as the last visit's", () => {
  const comments = [comment('old', 'Serviced', '2026-06-30', null)];
  expect(noteGiven({ visits: [visit('last')], comments })).toMatchObject({
    label: 'Earlier note',
    day: '2025-03-03',
  });
});
