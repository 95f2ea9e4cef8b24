import { counted } from '../../../ui/wording.ts';

const LAST_WEEK = 7;

/** How long is left to register an install. The words say all that the colour does. */
export function countdown(daysLeft: number): { words: string; color: 'red' | 'orange' | 'gray' } {
  const days = counted(Math.abs(daysLeft), 'day');
  if (daysLeft < 0) return { words: `${days} overdue`, color: 'red' };
  return {
    words: daysLeft === 0 ? 'Last day' : `${days} left`,
    color: daysLeft <= LAST_WEEK ? 'orange' : 'gray',
  };
}
