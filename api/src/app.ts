import type { Writable } from 'node:stream';
import { carrierFor } from './features/mail/choose-carrier.ts';
import type { PushTransport } from './features/notifications/post.ts';
import { printerFor } from './features/printing/printer.ts';
import { openExporters, openReaders } from './features/readers.ts';
import { refuseStrayListParameters } from './features/rest.ts';
import type { Services } from './features/services.ts';
import { guardRoutes } from './features/users/guard.ts';
import { reportLoss, serveHealth } from './health.ts';
import { serveAppFiles } from './platform/app-files.ts';
import { createHttpServer } from './platform/http.ts';
import type { Api } from './platform/http.ts';
import { serveOpenApi } from './platform/openapi.ts';
import { addSecurityHeaders } from './platform/security-headers.ts';
import { ROUTES } from './routes.ts';
import { startSending } from './sending.ts';
import { refuseRevokedDevices } from './sync/device-routes.ts';
import { clearLeftovers } from './transfer/leftovers.ts';
import { keepForgotten } from './transfer/personal-data/forgotten-note.ts';

export interface AppOptions {
  /** Where the structured log goes. */
  log?: Writable;
  /** Runs before any route is added, so its hooks see them all. The demo's sign-in comes in here. */
  prepare?(server: Api): void | Promise<void>;
  /** How long a mail or push service may stay silent. */
  sendTimeoutMs?: number;
  pushTransport?: PushTransport;
}

/** Assembles the server. The caller listens, and closes the store after the server. */
export async function buildApp(
  given: Pick<Services, 'settings' | 'store' | 'tokens'>,
  options: AppOptions = {},
): Promise<Api> {
  clearLeftovers(given.store);
  await keepForgotten(given.store);
  // Each pushed operation has a savepoint, whose journal would go to a file. Large sorts run on other connections.
  given.store.db.$client.pragma('temp_store = MEMORY');
  const server = await createHttpServer(options.log ?? null);
  const services: Services = {
    ...given,
    readers: openReaders(server, given.store),
    exporters: openExporters(server, given.store),
    printer: printerFor(given.store),
    carrier: carrierFor(given.settings, {
      issuer: given.tokens.issuer,
      clock: given.store.clock,
      timeoutMs: options.sendTimeoutMs,
    }),
  };
  server.addHook('onClose', async () => services.carrier?.close?.());
  await addSecurityHeaders(server, services.settings, services.tokens.issuer);
  await options.prepare?.(server);

  await server.register(async (api: Api) => {
    reportLoss(api, services.store);
    refuseRevokedDevices(api, services.store);
    await guardRoutes(api, services);
    refuseStrayListParameters(api);
    await serveOpenApi(api);
    serveHealth(api, services.store);
    for (const addRoutes of ROUTES) await addRoutes(api, services);
  });
  await serveAppFiles(server);
  startSending(server, services, options);
  return server;
}
