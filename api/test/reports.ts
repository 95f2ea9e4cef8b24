import { expect } from 'vitest';
import type { Caller } from './caller.ts';

/** Each grouping's rows as `{ label: figures }`, having checked that every sum in them adds up to the total. */
export async function reportOf(admin: Caller, name: string, period = 'from=2026-06-01&to=2026-07-31') {
  const { total, by } = (await admin.get(`/api/reports/${name}?${period}`)).body;
  const groupings = Object.entries<any[]>(by);
  for (const [, rows] of groupings) {
    for (const column of Object.keys(total).filter((each) => each !== 'rate')) {
      const hundredths = rows.reduce((sum, { figures }) => sum + Math.round(figures[column] * 100), 0);
      expect(hundredths).toBe(Math.round(total[column] * 100));
    }
  }
  const labelled = (rows: any[]) =>
    Object.fromEntries(rows.map((row) => [row.label, Object.values(row.figures)]));
  return Object.fromEntries(groupings.map(([grouping, rows]) => [grouping, labelled(rows)]));
}
