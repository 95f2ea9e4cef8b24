export { counted } from '@pilotlight/sync-protocol/rules/wording';

/** "name, phone and address". */
export function allOf(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
