import { toDistrict, toSector } from 'postcode';
import {
  AFTERNOON,
  isTime,
  minutesAt,
  MORNING,
  sharedMinutes,
  STEP_MINUTES,
  timeAt,
  WHOLE_DAY,
  without,
} from './clock.ts';
import type { Stretch } from './clock.ts';
import { addDays, daysBetween, eachDay } from './days.ts';
import type { Day } from './days.ts';
import { diaryOf, stretchOff, windowOf } from './diary.ts';
import type { Diary, Engineer, Placing, Planned, Rota } from './diary.ts';
import { UNFINISHED } from './job-status.ts';

/** How many days are searched for a gap. */
export const SEARCH_DAYS = 28;

/** Nothing is suggested before this. */
export interface Now {
  day: Day;
  minutes: number;
}

export interface Gap extends Placing {
  /** The postcode sector, such as "LS6 2", or district, such as "LS6", that they are already in that day. Or empty. */
  near: string;
}

/** What a gap is wanted for. */
export interface Need {
  durationMinutes: number;
  /** How many days it runs for. */
  days: number;
  postcode: string;
}

interface Search {
  diary: Diary;
  now: Now;
  need: Need;
}

/** Where an engineer has room on one day. */
interface Room {
  free: Stretch[];
  fits(slot: string): boolean;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function roomOn({ diary, now, need }: Search, engineer: Engineer, day: Day): Room {
  const { isWorked, hours, timeOff, visits } = diary.dayOf(engineer, day);
  const gone = { from: 0, to: day === now.day ? now.minutes : 0 };
  const taken = [gone, ...timeOff.map(stretchOff), ...diary.busy(engineer.id, day)];
  const free = isWorked ? without(hours, taken) : [];
  // Visits with no set time still have to be made, in their own half of the day if they have one.
  const untimed = visits.filter(({ slot, status }) => !isTime(slot) && UNFINISHED.includes(status));
  const spare = (part: Stretch): number =>
    sum(free.map((each) => sharedMinutes(each, part))) -
    sum(
      untimed.map((each) => (part === WHOLE_DAY || windowOf(each.slot) === part ? each.durationMinutes : 0)),
    );

  const length = need.durationMinutes;
  function fits(slot: string): boolean {
    if (spare(WHOLE_DAY) < length) return false;
    if (!isTime(slot)) {
      const part = windowOf(slot);
      return spare(part) >= length && free.some((each) => sharedMinutes(each, part) >= length);
    }
    const wanted = { from: minutesAt(slot), to: minutesAt(slot) + length };
    return (
      free.some((each) => sharedMinutes(each, wanted) === length) &&
      [MORNING, AFTERNOON].every((half) => sharedMinutes(wanted, half) <= Math.max(0, spare(half)))
    );
  }
  return { free, fits };
}

function areaShared(postcode: string, visits: Planned[]): string {
  const shared = [toSector, toDistrict].map((areaOf) => {
    const area = areaOf(postcode);
    return area && visits.some((visit) => areaOf(visit.postcode) === area) ? area : '';
  });
  return shared.find(Boolean) ?? '';
}

/** An engineer's gaps from one day: the slot given if it fits, or else the first start in each free stretch. */
function gapsOf(search: Search, engineer: Engineer, { day, slot }: { day: Day; slot?: string }): Gap[] {
  const { durationMinutes, days, postcode } = search.need;
  const dateEnd = addDays(day, days - 1);
  const rooms = eachDay({ start: day, end: dateEnd }).map((each) => roomOn(search, engineer, each));
  const fits = (wanted: string): boolean => rooms.every((room) => room.fits(wanted));
  const startsIn = ({ from, to }: Stretch): string[] => {
    const first = Math.ceil(from / STEP_MINUTES);
    const length = Math.floor((to - durationMinutes) / STEP_MINUTES) - first + 1;
    return Array.from({ length }, (_, step) => timeAt((first + step) * STEP_MINUTES));
  };
  const choices = slot === undefined ? (rooms[0]?.free.map(startsIn) ?? []) : [[slot]];
  const slots = choices.flatMap((starts) => starts.find(fits) ?? []);
  const near = slots.length > 0 ? areaShared(postcode, search.diary.dayOf(engineer, day).visits) : '';
  return slots.map((found) => ({
    userId: engineer.id,
    dateStart: day,
    dateEnd,
    slot: found,
    durationMinutes,
    near,
  }));
}

/** One day's gaps, best first: each engineer's first before anyone's second, then the nearest, earliest and least busy. */
function gapsOn(search: Search, engineers: Engineer[], when: { day: Day; slot?: string }): Gap[] {
  const ranked = engineers.flatMap((engineer) => {
    const load = search.diary.dayOf(engineer, when.day).bookedMinutes;
    return gapsOf(search, engineer, when).map((gap, turn) => ({ gap, turn, load }));
  });
  return ranked
    .toSorted(
      (a, b) =>
        a.turn - b.turn ||
        // A sector's name is longer than its district's.
        b.gap.near.length - a.gap.near.length ||
        a.gap.slot.localeCompare(b.gap.slot) ||
        a.load - b.load,
    )
    .map(({ gap }) => gap);
}

/** The days on which a visit could start, from `wanted` or today. */
function daysToSearch(wanted: Day, today: Day): Day[] {
  const start = wanted > today ? wanted : today;
  return eachDay({ start, end: addDays(start, SEARCH_DAYS - 1) });
}

export function earliestGaps(
  rota: Rota,
  { from, count, ...search }: { now: Now; need: Need; from: Day; count: number },
): Gap[] {
  const diary = diaryOf(rota);
  const gaps: Gap[] = [];
  for (const day of daysToSearch(from, search.now.day)) {
    if (gaps.length < count) gaps.push(...gapsOn({ ...search, diary }, rota.engineers, { day }));
  }
  return gaps.slice(0, count);
}

/**
 * A new place for each visit, or null where there is none. The customer's day matters most, and then their time.
 * No two of the places clash.
 */
export function proposeCover(rota: Rota, stranded: Planned[], now: Now): (Gap | null)[] {
  const visits = rota.visits.filter(({ id }) => !stranded.some((visit) => visit.id === id));
  /** `keeps` looks only at the visit's own day and time. */
  function place(visit: Planned, { keeps }: { keeps: boolean }): Gap | null {
    const { durationMinutes, postcode, dateStart, dateEnd, slot } = visit;
    const need = { durationMinutes, postcode, days: daysBetween(dateStart, dateEnd) + 1 };
    const search = { diary: diaryOf({ ...rota, visits }), now, need };
    for (const day of daysToSearch(dateStart, now.day).filter((each) => !keeps || each === dateStart)) {
      const gap =
        gapsOn(search, rota.engineers, { day, slot })[0] ??
        (keeps ? undefined : gapsOn(search, rota.engineers, { day })[0]);
      if (!gap) continue;
      visits.push({ ...visit, ...gap });
      return gap;
    }
    return null;
  }
  // Those that can keep their time go first, so that one which must move anyway does not displace them.
  const kept = stranded.map((visit) => place(visit, { keeps: true }));
  return stranded.map((visit, index) => kept[index] ?? place(visit, { keeps: false }));
}
