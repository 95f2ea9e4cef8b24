import { readDate } from './cells/dates.ts';
import { RowFault } from './kinds/importer.ts';
import type { Importer, Step } from './kinds/importer.ts';

/** Finds a slip in a year among the dates that a step sets. A stored date that the row repeats is not among them. */
export function yearChecker({ fields }: Importer): (step: Step) => RowFault | undefined {
  const dates = fields.filter(({ read }) => read === readDate).map(({ name }) => name);
  return (step) => {
    const values = step.fields as Record<string, unknown>;
    const slip = dates.find((name) => {
      const day = values[name];
      return typeof day === 'string' && (day < '1900' || day >= '2100');
    });
    return slip ? new RowFault(slip, 'Must be in a year from 1900 to 2099.') : undefined;
  };
}
