import type { Pack, PackKind } from './packs.ts';

const CUSTOMER_PACK_PREFIX = 'customer:';

export function customerPackKey(customerUid: string): string {
  return CUSTOMER_PACK_PREFIX + customerUid;
}

export function packKindOf({ key }: Pick<Pack, 'key'>): PackKind {
  return key.startsWith(CUSTOMER_PACK_PREFIX) ? 'customer' : (key as PackKind);
}

export function customerUidsIn(keys: string[]): string[] {
  return keys
    .filter((key) => packKindOf({ key }) === 'customer')
    .map((key) => key.slice(CUSTOMER_PACK_PREFIX.length));
}
