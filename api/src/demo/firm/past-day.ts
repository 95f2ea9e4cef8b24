import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Engineer } from '@pilotlight/sync-protocol/rules/diary';
import { itemAt } from './dice.ts';
import type { Dice } from './dice.ts';
import type { Story } from './jobs.ts';
import { hasHoursFor, roundFor } from './rounds.ts';

const MOST_JOBS_A_DAY = 5;

type Told = Story & { customerId: number };
export type Done = Told & { userId: number; slot: string };
export type Teller = (day: Day, mayInstall: boolean) => Told;

interface DayToFill {
  day: Day;
  count: number;
  crew: Engineer[];
  installMinutes: number;
}

/** An install takes its engineer's whole day, so there is one only if the others can do the rest. */
export function shareOut(
  dice: Dice,
  nextStory: Teller,
  { day, count, crew, installMinutes }: DayToFill,
): Done[] {
  const first = dice.between(0, crew.length - 1);
  const free = crew.map((_, index) => itemAt(crew, first + index));
  const installs: Done[] = [];
  const calls: Told[] = [];
  for (let made = 0; made < count; made++) {
    const fitter = free.find((engineer) => hasHoursFor(engineer, installMinutes));
    const othersCope = count - installs.length - 1 <= (free.length - 1) * MOST_JOBS_A_DAY;
    const story = nextStory(day, fitter !== undefined && othersCope);
    if (fitter && story.fields.typeOfWork === 'Install') {
      installs.push({ ...story, userId: fitter.id, slot: fitter.workStart });
      free.splice(free.indexOf(fitter), 1);
    } else calls.push(story);
  }
  const rounds = free
    .slice(0, calls.length)
    .map((engineer, index) => ({ userId: engineer.id, slotAt: roundFor(engineer, first + index) }));
  const shared = calls.map((story, turn) => {
    const { userId, slotAt } = itemAt(rounds, turn);
    return { ...story, userId, slot: slotAt(Math.floor(turn / rounds.length)) };
  });
  return [...installs, ...shared];
}
