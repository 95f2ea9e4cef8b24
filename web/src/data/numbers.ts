import { nextNumbersRest } from '@pilotlight/sync-protocol/wire/numbers';
import type { NextNumbers } from '@pilotlight/sync-protocol/wire/numbers';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

const PATH = '/api/settings/numbers';

export function useNextNumbers(): OfficeQuery<NextNumbers> {
  return useOfficeQuery(PATH, (reply) => nextNumbersRest.read(reply));
}

export async function updateNextNumbers(changes: Partial<NextNumbers>): Promise<void> {
  await officeWrite('PUT', PATH, nextNumbersRest.write(changes));
}
