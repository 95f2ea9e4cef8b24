import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { useLiveQuery } from 'dexie-react-hooks';
import type { Erased, Outbox } from '../offline/outbox.ts';
import { databases } from './on-device.ts';

const heard = (): Outbox['server'] => databases().outbox.server;

/** Set from when some of this user's work or drafts are erased until they have read the note. */
export function useErased(): Erased | undefined {
  return useLiveQuery(() =>
    heard()
      .get('erased')
      .catch(() => undefined),
  );
}

export function dismissErased(): Promise<void> {
  return heard().delete('erased');
}

/** For a customer as a screen last saw them. Their pack may have left the device before they were forgotten. */
export function useIsForgotten(customer: VisibleCustomer): boolean {
  const forgetting = useLiveQuery(() =>
    heard()
      .get('forgetting')
      .catch(() => undefined),
  );
  return customer.forgottenOn !== null || forgetting?.uids.includes(customer.uid) === true;
}
