import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { IconDeviceMobileCheck, IconDeviceMobileOff, IconEye } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';

interface Reach {
  Icon: Icon;
  words: string;
  /** For a card with room for two or three words. */
  short: string;
}

export const REACHES = {
  notSent: { Icon: IconDeviceMobileOff, words: 'Not on their phone yet', short: 'Not on phone' },
  onPhone: { Icon: IconDeviceMobileCheck, words: 'On their phone', short: 'Not opened' },
  opened: { Icon: IconEye, words: 'Opened', short: 'Opened' },
} satisfies Record<string, Reach>;

/** How far a booked visit has got towards its engineer. Any later status is shown in its place. */
export function reachOf({
  status,
  deliveredAt,
  openedAt,
}: Pick<Visit, 'status' | 'deliveredAt' | 'openedAt'>): Reach | undefined {
  if (status !== 'booked') return undefined;
  if (openedAt) return REACHES.opened;
  return deliveredAt ? REACHES.onPhone : REACHES.notSent;
}
