import { expect, test } from 'vitest';
import type { VisitStatus } from '../records/visit.ts';
import { currentVisit } from './current-visit.ts';
import { jobStatusFrom } from './job-status.ts';
import { jobsOn } from './jobs-on.ts';

const july = (day: number | string | undefined) => `2026-07-0${day}`;

/** Each visit is its status, its day or days of July, and whether it is a return. */
function visitsOf(written: string) {
  return (written ? written.split(', ') : []).map((visit) => {
    const [status, days, isReturn] = visit.split(' ');
    const dates = { dateStart: july(days!.at(0)), dateEnd: july(days!.at(-1)) };
    return { written: visit, status: status as VisitStatus, ...dates, slot: '', round: isReturn ? 1 : 0 };
  });
}

/** A mark for each of the first four days: `E` with an engineer, `?` needing one, `o` with none, `-` not there. */
function daysOf(written: string, withNoVisits: VisitStatus = 'booked') {
  const visits = visitsOf(written);
  const status = jobStatusFrom(visits) ?? withNoVisits;
  const job = { id: 1, status, dateWorkCarriedOut: july(1), dateWorkEnd: july(2), visits };
  const marks = [1, 2, 3, 4].map((day) => {
    const [entry] = jobsOn(july(day), [job]);
    if (!entry) return '-';
    return entry.needsEngineer ? '?' : entry.attending.length > 0 ? 'E' : 'o';
  });
  return marks.join('');
}

test.each([
  ['', '??--'],
  ['booked 1-2', 'EE--'],
  ['cancelled 1-2', '----'],
  ['booked 1-2, cancelled 4', 'EE--'],
  ['booked 4', '---E'],
  ['booked 2-3', '-EE-'],
  ['cancelled 1-2, booked 4', '---E'],
  ['booked 1', 'E?--'],
  ['done 1', 'E---'],
  ['no-access 1-2, booked 4 return', 'EE-E'],
  ['no-access 1, booked 4 return', 'E--E'],
  ['no-access 1', 'E---'],
])('a job for the 1st and 2nd with the visits "%s" is on the days %s', (visits, days) => {
  expect(daysOf(visits)).toBe(days);
});

test('a job that was imported as done is on its days, and needs nobody', () => {
  expect(daysOf('', 'done')).toBe('oo--');
});

test.each([
  ['no-access 2, booked 4 return', 'booked 4 return'],
  ['no-access 3, booked 4 return', 'booked 4 return'],
  ['no-access 3, booked 3 return', 'booked 3 return'],
  ['no-access 3, done 3 return', 'done 3 return'],
  ['needs-return 1-5, booked 7 return', 'booked 7 return'],
  ['no-access 2, cancelled 4 return', 'no-access 2'],
  ['no-access 2, booked 4', 'booked 4'],
  ['no-access 3, booked 4', 'no-access 3'],
  ['done 2, booked 4, booked 6', 'booked 4'],
  ['on-site 2, booked 4', 'on-site 2'],
  ['done 1, done 2', 'done 2'],
  ['cancelled 3, booked 4', 'booked 4'],
  ['cancelled 3', 'cancelled 3'],
])('on the 3rd, an engineer with the visits "%s" opens "%s"', (visits, opened) => {
  expect(currentVisit(visitsOf(visits), july(3))?.written).toBe(opened);
});
