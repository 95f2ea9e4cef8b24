import { pushWording } from '@pilotlight/sync-protocol/rules/push-wording';
import type { PushPayload } from '@pilotlight/sync-protocol/wire/notifications';
import { eq, notInArray } from 'drizzle-orm';
import type { RequestDetails } from 'web-push';
import { pushes, pushSubscriptions } from '../../store/tables/pushes.ts';
import type { Write } from '../../store/write.ts';
import type { Courier } from '../queue/courier.ts';
import { gather, STALE_MS } from './gathering.ts';
import { pathOf } from './news.ts';
import type { News } from './news.ts';
import { GONE, postPush } from './post.ts';
import type { PushTransport } from './post.ts';
import type { Subscriber } from './queries.ts';
import { endSubscription } from './subscriptions.ts';
import { lifeSeconds } from './timing.ts';
import { keepVapidKeys } from './vapid-keys.ts';
import { webPush } from './web-push.ts';

export interface PushOptions {
  pushTransport?: PushTransport;
  sendTimeoutMs?: number;
}

function requestFor(
  write: Write,
  publicUrl: string,
  { to, news }: { to: Subscriber; news: News[] },
): RequestDetails {
  const notification = { ...pushWording(news), navigate: publicUrl + pathOf(news) };
  const isUrgent = news.some((each) => each.wakes);
  // Whom a push service can contact. It takes nothing but https and mailto.
  const subject = publicUrl.startsWith('https:')
    ? publicUrl
    : `mailto:postmaster@${new URL(publicUrl).hostname}`;
  return webPush().generateRequestDetails(
    { endpoint: to.endpoint, keys: { p256dh: to.publicKey, auth: to.authSecret } },
    JSON.stringify({ web_push: 8030, notification } satisfies PushPayload),
    {
      vapidDetails: { subject, ...keepVapidKeys(write) },
      TTL: lifeSeconds(write.now, isUrgent),
      urgency: isUrgent ? 'high' : 'normal',
    },
  );
}

export function pushCourier(publicUrl: string, options: PushOptions): Courier {
  const { pushTransport: transport = fetch, sendTimeoutMs: timeoutMs = 10_000 } = options;
  /** The sender has one row in hand at a time. */
  let request: RequestDetails | undefined;
  return {
    name: 'push',
    table: pushes,
    gapMs: 0,
    patienceMs: STALE_MS,
    prepare: async (id) => ({
      // It is written in the transaction that marks it, so nothing can change in between.
      claim(write) {
        const gathered = gather(write, id);
        request = gathered && requestFor(write, publicUrl, gathered);
        return request !== undefined;
      },
      send: async (signal) =>
        request
          ? postPush(transport, request, AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]))
          : GONE,
    }),
    settled(write, _id, { state, reason: trouble = '' }) {
      // By its address, because the browser may have given the device a new one meanwhile.
      const endpoint = request?.endpoint ?? '';
      if (state === GONE.state) endSubscription(write, endpoint);
      write.db
        .update(pushSubscriptions)
        .set({ trouble })
        .where(eq(pushSubscriptions.endpoint, endpoint))
        .run();
      write.db
        .delete(pushes)
        .where(notInArray(pushes.state, ['queued', 'sending']))
        .run();
    },
  };
}
