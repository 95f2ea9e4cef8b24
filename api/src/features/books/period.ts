import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { invalid } from '../../platform/problem.ts';
import { dayText } from '../dates.ts';
import { optionalParam } from '../rest.ts';

/** Both days count, and either may be left out. */
export interface Period {
  from?: Day;
  to?: Day;
}

export const periodParameters = { from: optionalParam(dayText), to: optionalParam(dayText) };

export function checkedPeriod({ from, to }: Period): Period {
  if (from && to && to < from) throw invalid({ to: 'Cannot be before the first day' });
  return { from, to };
}
