import { startAutomatic } from './features/bulk-mail/automatic.ts';
import { emailCourier } from './features/messages/courier.ts';
import { pushCourier } from './features/notifications/courier.ts';
import type { PushOptions } from './features/notifications/courier.ts';
import { queuePushes } from './features/notifications/queueing.ts';
import { startSender } from './features/queue/sender.ts';
import type { Sender } from './features/queue/sender.ts';
import type { Services } from './features/services.ts';
import { logFault } from './platform/http.ts';
import type { Api } from './platform/http.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Sends all that can go now, which the queue also does by itself. */
    drainQueue(): Promise<void>;
  }
}

/** Drains the queue for as long as the server is open. */
export function startSending(server: Api, services: Services, push: PushOptions): void {
  const { store, carrier } = services;
  store.sendsEmail = carrier !== null;
  const couriers = carrier ? [emailCourier(services, carrier)] : [];
  if (!services.settings.demo) {
    store.onRowChange = queuePushes;
    couriers.push(pushCourier(services.settings.publicUrl, push));
  }
  const senders = couriers.map((courier) =>
    startSender(store, courier, (error) => logFault(server.log, error)),
  );
  const automatic = carrier && startAutomatic(services, (error) => logFault(server.log, error));
  const tellAll = (order: keyof Sender) => async (): Promise<void> => {
    await automatic?.[order]();
    await Promise.all(senders.map((sender) => sender[order]()));
  };
  server.decorate('drainQueue', tellAll('drain'));
  server.addHook('preClose', tellAll('stop'));
}
