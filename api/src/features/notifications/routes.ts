import {
  notificationsSchema,
  replaceSubscriptionSchema,
  subscribeSchema,
} from '@pilotlight/sync-protocol/wire/notifications';
import type { Notifications } from '@pilotlight/sync-protocol/wire/notifications';
import { DEVICE_HEADER } from '@pilotlight/sync-protocol/wire/pull';
import type { FastifyRequest } from 'fastify';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Api } from '../../platform/http.ts';
import { Problem } from '../../platform/problem.ts';
import { deviceKind } from '../../store/records.ts';
import { runCommand } from '../../store/write.ts';
import { noContent, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { subscriberOn, subscriberProving } from './queries.ts';
import { endSubscription, moveSubscription, subscribe } from './subscriptions.ts';
import { keepVapidKeys, storedVapidKeys } from './vapid-keys.ts';

export function notificationRoutes(api: Api, { store, settings }: Services): void {
  const config = { access: 'staff' } as const;
  const response = { 200: notificationsSchema };

  function ownDeviceId({ headers, actor }: FastifyRequest): number | undefined {
    const device = deviceKind.findByUid(store.db, String(headers[DEVICE_HEADER]));
    return device?.userId === actor.id ? device.id : undefined;
  }

  function stateFor(request: FastifyRequest): Notifications {
    if (settings.demo) return { publicKey: null, subscribed: null };
    const { publicKey } = storedVapidKeys(store.db) ?? restCommand(store, request, keepVapidKeys);
    const subscriber = subscriberOn(store.db, ownDeviceId(request) ?? 0);
    if (!subscriber) return { publicKey, subscribed: null };
    const { endpoint, callOuts, unsafeAppliances, trouble } = subscriber;
    return { publicKey, subscribed: { endpoint, callOuts, unsafeAppliances, trouble } };
  }

  api.get(
    '/api/notifications',
    { config, schema: { summary: 'Whether the calling device has notifications on', response } },
    stateFor,
  );

  api.put(
    '/api/notifications',
    {
      config,
      schema: { summary: 'Turn notifications on for the calling device', body: subscribeSchema, response },
    },
    (request) => {
      if (settings.demo) throw new Problem('invalid', 'The demo sends no notifications.');
      const deviceId = ownDeviceId(request);
      if (deviceId === undefined)
        throw new Problem('invalid', 'This device has not synced yet. Let it sync, then try again.');
      restCommand(store, request, (write) => subscribe(write, deviceId, request.body));
      return stateFor(request);
    },
  );

  // A service worker has no token, and nor has someone who is logging out. The subscription's own secret is the proof.
  api.post(
    '/api/notifications/replace',
    {
      config: { access: 'public' },
      schema: {
        summary: "End a browser's subscription, or swap it for its next",
        body: replaceSubscriptionSchema,
        response: noContent,
      },
    },
    ({ body: { old, next } }, reply) => {
      const known = subscriberProving(store.db, old);
      if (known)
        runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
          next ? moveSubscription(write, known.deviceId, next) : endSubscription(write, known.endpoint),
        );
      return reply.code(204).send();
    },
  );
}
