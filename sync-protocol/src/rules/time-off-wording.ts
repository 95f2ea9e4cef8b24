import type { TimeOff } from '../records/time-off.ts';

const KIND_LABELS = { holiday: 'Holiday', sick: 'Sickness', training: 'Training' };
const HALF_DAY_LABELS = { am: 'morning', pm: 'afternoon' };

export function timeOffLabel({ kind, halfDay }: Pick<TimeOff, 'kind' | 'halfDay'>): string {
  return halfDay ? `${KIND_LABELS[kind]}, ${HALF_DAY_LABELS[halfDay]}` : KIND_LABELS[kind];
}
