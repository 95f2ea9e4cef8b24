import type { Landlord } from '@pilotlight/sync-protocol/rules/landlord';
import { mapValues } from 'es-toolkit';

/**
 * The form's landlord once a known one is picked. Where they have no phone, say, one that was typed stays.
 * One that came with `previous`, the landlord who was stored or last picked, is someone else's and goes.
 */
export function afterPick(picked: Landlord, shown: Landlord, previous: Landlord): Landlord {
  const isSame = picked.landlordName === previous.landlordName;
  return mapValues(
    picked,
    (known, name) => known || (isSame || shown[name] !== previous[name] ? shown[name] : ''),
  );
}
