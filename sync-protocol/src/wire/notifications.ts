import * as z from 'zod';

const base64url = (length: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), 'Is not a key that a browser would give');

/** What a browser's `PushSubscription.toJSON()` gives. */
export const subscriptionSchema = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({ p256dh: base64url(87), auth: base64url(22) }),
});

/** What an admin has chosen to hear of, on one device. */
const choicesSchema = z.object({ callOuts: z.boolean(), unsafeAppliances: z.boolean() });

export const subscribeSchema = z.object({
  subscription: subscriptionSchema,
  callOuts: z.boolean().default(false),
  unsafeAppliances: z.boolean().default(false),
});

/** With no `next`, the subscription ends. */
export const replaceSubscriptionSchema = z.object({
  old: subscriptionSchema,
  next: subscriptionSchema.optional(),
});

export const notificationsSchema = z.object({
  /** What a browser subscribes with. Null in the demo, which sends nothing. */
  publicKey: z.string().nullable(),
  /** The calling device's. `trouble` says why the last push did not get through, if it did not. */
  subscribed: choicesSchema.extend({ endpoint: z.string(), trouble: z.string() }).nullable(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
export type Choices = z.infer<typeof choicesSchema>;
export type Subscribe = z.infer<typeof subscribeSchema>;
export type Notifications = z.infer<typeof notificationsSchema>;

/** A declarative Web Push message, which some browsers show without waking the service worker. */
export interface PushPayload {
  web_push: 8030;
  notification: { title: string; body: string; navigate: string };
}

/** From the service worker to an open page, when a notification is tapped. The page answers on the message's port. */
export interface OpenRequest {
  type: 'open';
  path: string;
}
