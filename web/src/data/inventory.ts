import type { Part, PartFields } from '@pilotlight/sync-protocol/records/part';
import { partSearch } from '@pilotlight/sync-protocol/rules/search';
import { partRest } from '@pilotlight/sync-protocol/wire/office';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

const alphabet = new Intl.Collator('en-GB', { numeric: true });

/** The parts that match the search: the best first, and then by name. */
export function useParts(search: string): OfficeQuery<Part[]> {
  return useOfficeQuery(
    withParams('/api/inventory', { search }),
    (rows: unknown[]) => {
      const byName = rows
        .map((row) => partRest.read(row))
        .toSorted((a, b) => alphabet.compare(a.part, b.part));
      return search ? partSearch(byName)(search) : byName;
    },
    { keepPrevious: true },
  );
}

export async function addPart(fields: PartFields, options: { idempotencyKey: string }): Promise<Part> {
  return partRest.read(await officeWrite('POST', '/api/inventory', partRest.write(fields), options));
}

export async function updatePart(id: number, changes: Partial<Part>): Promise<Part> {
  return partRest.read(await officeWrite('PUT', `/api/inventory/${id}`, partRest.write(changes)));
}

export async function deletePart(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/inventory/${id}`);
}
