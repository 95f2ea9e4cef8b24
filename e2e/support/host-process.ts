import { createPublicKey } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import type { ProviderOptions } from '../../api/src/demo/provider-options.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';

type Stop = () => Promise<unknown>;

const published = (key: any) => ({
  ...createPublicKey({ key, format: 'jwk' }).export({ format: 'jwk' }),
  kid: key.kid,
});

const SERVICES = {
  async provider({ retiringKey, ...options }: ProviderOptions & { retiringKey?: object }): Promise<Stop> {
    const { createProvider } = await import('../../api/src/demo/provider.ts');
    const provider = createProvider(options);
    const server = createServer((request, response) => {
      // During a rollover an issuer lists the old key beside the new one.
      if (retiringKey && request.url === '/jwks')
        response.end(JSON.stringify({ keys: [options.key, retiringKey].map(published) }));
      else provider(request, response);
    });
    await once(server.listen(Number(new URL(options.issuer).port), '127.0.0.1'), 'listening');
    return async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    };
  },

  async server(env: Record<string, string>): Promise<Stop> {
    const { startServer }: typeof import('../../api/src/cli/server.ts') = await import(
      pathToFileURL(builtModule('server')).href
    );
    const { readSettings } = await import('../../api/src/platform/settings.ts');
    return (await startServer(readSettings(env))).stop;
  },
};

export type Services = typeof SERVICES;

/** With a service, it asks for that to start under `id`. With none, it asks for `id` to stop. */
export interface HostRequest {
  id: string;
  service?: keyof Services;
  options?: any;
}

const running = new Map<string, Stop>();

async function obey({ id, service, options }: HostRequest) {
  if (service) return void running.set(id, await SERVICES[service](options));
  await running.get(id)?.();
  running.delete(id);
}

process.on('disconnect', () => process.exit());
process.on('message', (request: HostRequest) => {
  void obey(request).then(
    () => process.send!({}),
    (error: Error) => process.send!({ error: error.stack }),
  );
});
