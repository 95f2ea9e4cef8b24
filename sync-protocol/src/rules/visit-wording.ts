import type { Visit, VisitStatus } from '../records/visit.ts';
import { formatSpan } from './days.ts';

export const VISIT_STATUS_LABELS: Record<VisitStatus, string> = {
  booked: 'Booked',
  'on-the-way': 'On the way',
  'on-site': 'On site',
  done: 'Done',
  'no-access': 'No access',
  'needs-return': 'Needs a return',
  cancelled: 'Cancelled',
};

const SLOT_TIMES: Record<string, string> = { morning: '08:00', afternoon: '12:00', '': '24:00' };
const SLOT_LABELS: Record<string, string> = { morning: 'Morning', afternoon: 'Afternoon', '': 'Any time' };

/** Orders a day by arrival, with visits that have no slot last. */
export function compareSlots(a: string, b: string): number {
  const [first, second] = [SLOT_TIMES[a] ?? a, SLOT_TIMES[b] ?? b];
  return Number(first > second) - Number(first < second);
}

export function slotLabel(slot: string): string {
  return SLOT_LABELS[slot] ?? slot;
}

/** Such as "1h 30m". */
export function lengthLabel(minutes: number): string {
  const [hours, over] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours}h`, over > 0 && `${over}m`].filter(Boolean).join(' ') || '0h';
}

/** Such as "Wed 1 Jul · Morning". */
export function visitWhen({
  dateStart: start,
  dateEnd: end,
  slot,
}: Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'>): string {
  return `${formatSpan({ start, end }, 'ccc d MMM')} · ${slotLabel(slot)}`;
}
