import type { Visit } from '../records/visit.ts';
import { isTime, sharedMinutes, stretchOn, timeAt } from './clock.ts';
import { formatDay, formatSpan } from './days.ts';
import type { Day } from './days.ts';
import type { Diary, Engineer, EngineerDay, Placing, Planned, Warning } from './diary.ts';
import { UNFINISHED } from './job-status.ts';
import { timeOffLabel } from './time-off-wording.ts';
import { slotLabel, VISIT_STATUS_LABELS } from './visit-wording.ts';

export const WARNING_LABELS: Record<Warning, string> = {
  overlap: 'Overlaps another visit',
  'time-off': 'Engineer is off',
  'not-working': 'Not a working day',
};

/** Such as "08:30 to 10:00", or "Morning". */
export function timesOf(
  { slot, durationMinutes }: Pick<Placing, 'slot' | 'durationMinutes'>,
  day: Day,
): string {
  return isTime(slot) ? `${slot} to ${timeAt(stretchOn(day, slot, durationMinutes).to)}` : slotLabel(slot);
}

/** Why an engineer is away for some or all of a day, or nothing. */
export function whyAway({ engineer, isWorked, bankHoliday, timeOff }: EngineerDay): string {
  if (!engineer.active) return 'Has left';
  if (timeOff.length > 0) return timeOff.map(timeOffLabel).join(', ');
  if (isWorked) return '';
  return bankHoliday === undefined ? 'Not working' : 'Bank holiday';
}

/** What handing a visit over does to a status that its engineer has set. */
export function afterHandover({ status }: Pick<Visit, 'status'>, name: string): string {
  if (status === 'booked' || status === 'cancelled') return '';
  const kept = UNFINISHED.includes(status)
    ? ''
    : `${name} keeps a visit marked ${VISIT_STATUS_LABELS[status]}. `;
  return `${kept}The new engineer starts at Booked${status === 'done' ? ', so the job is open again' : ''}.`;
}

/** What to tell someone who is about to move a visit that is on site or done. Any other needs no question. */
export function doubtAboutMoving(
  visit: Pick<Visit, 'status' | 'userId'> & { name: string; customerName: string },
  toUserId: number,
): string | undefined {
  const { status, name, customerName } = visit;
  if (status !== 'on-site' && status !== 'done') return undefined;
  const state = status === 'done' ? 'has finished the visit to' : 'is on site with';
  return `${name} ${state} ${customerName}. ${toUserId === visit.userId ? '' : afterHandover(visit, name)}`.trim();
}

/** A sentence for each thing that is wrong with a visit on these of its days, naming the first day that has it. */
export function warningsInFull(
  diary: Diary<Planned & { customerName: string }>,
  { engineer, visit, days }: { engineer: Engineer; visit: Placing & { id?: number }; days: Day[] },
): string[] {
  const { name } = engineer;
  const words: Record<Warning, (day: Day) => string> = {
    overlap(day) {
      const stretchOf = ({ slot, durationMinutes }: Placing): ReturnType<typeof stretchOn> =>
        stretchOn(day, slot, durationMinutes);
      const other = diary
        .dayOf(engineer, day)
        .visits.find(
          (each) =>
            each.id !== visit.id && isTime(each.slot) && sharedMinutes(stretchOf(each), stretchOf(visit)) > 0,
        );
      return `${name} has another visit ${days.length > 1 ? `on ${formatDay(day, 'ccc d MMM')}` : 'then'}${other ? `: ${other.customerName}, ${timesOf(other, day)}` : ''}`;
    },
    'time-off'(day) {
      const spans = diary
        .dayOf(engineer, day)
        .timeOff.map(
          (entry) => `${timeOffLabel(entry)}, ${formatSpan({ start: entry.dateStart, end: entry.dateEnd })}`,
        );
      return `${name} is off: ${spans.join('; ')}`;
    },
    'not-working'(day) {
      if (!engineer.active) return `${name} has left`;
      const { bankHoliday } = diary.dayOf(engineer, day);
      return bankHoliday
        ? `${formatDay(day, 'ccc d MMM')} is a bank holiday: ${bankHoliday}`
        : `${name} does not work on ${formatDay(day, 'cccc')}s`;
    },
  };
  return diary.warnings(visit, days).flatMap((warning) => {
    const day = days.find((each) => diary.warnings(visit, [each]).includes(warning));
    return day ? words[warning](day) : [];
  });
}
