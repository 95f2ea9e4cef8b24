import * as z from 'zod';
import { field } from './described.ts';
import { choice } from './fields.ts';

export const TICKS = ['to-do', 'done', 'not-needed'] as const;
export type Tick = (typeof TICKS)[number];

export const TICK_LABELS: Record<Tick, string> = {
  'to-do': 'To do',
  done: 'Done',
  'not-needed': 'Not needed',
};

/** What the office has done about an install. */
export const registrationFields = z.object({
  warranty: field(choice(TICKS), 'Warranty registered'),
  notification: field(choice(TICKS), 'Building Regulations notified'),
});

export type RegistrationFields = z.infer<typeof registrationFields>;

export function isDealtWith({ warranty, notification }: RegistrationFields): boolean {
  return warranty !== 'to-do' && notification !== 'to-do';
}
