import type { VisiblePart } from '@pilotlight/sync-protocol/records/part';
import { useLiveQuery } from 'dexie-react-hooks';
import { reopening } from '../offline/databases.ts';
import { readParts } from '../offline/read-packs.ts';
import { runtime } from './runtime.ts';

/** The inventory as the device holds it. It is undefined while it is read, and empty if it cannot be. */
export function useHeldParts(): VisiblePart[] | undefined {
  return useLiveQuery(() => {
    const { replica } = runtime().device;
    return reopening([replica], () => readParts(replica)).catch(() => []);
  });
}
