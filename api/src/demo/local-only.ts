import type { Api } from '../platform/http.ts';
import { isLoopback } from '../platform/loopback.ts';
import { Problem } from '../platform/problem.ts';
import type { Settings } from '../platform/settings.ts';

const PROXY_HEADER = /^(?:forwarded|via|x-forwarded-.*|x-real-ip|(?:cf-connecting|true-client|x-client)-ip)$/;

/** Without a passcode the demo is for this machine alone. The host check also stops DNS rebinding. */
export function keepDemoLocal(server: Api, { publicUrl, demo }: Settings): void {
  const publicName = new URL(publicUrl).hostname;

  server.addHook('onRequest', async ({ headers, hostname, method, url }, reply) => {
    const proxied = Object.keys(headers).some((name) => PROXY_HEADER.test(name));
    const local = !proxied && isLoopback(hostname);
    if (!local && !demo?.passcode) {
      throw new Problem(
        'forbidden',
        `The demo lets anyone in, so it answers only at ${publicUrl} and never through a proxy. ` +
          'Set DEMO_PASSCODE and PUBLIC_URL to share it.',
      );
    }

    // Sign-in returns to PUBLIC_URL, and a browser keeps each host name's storage apart.
    const wantsPage = method === 'GET' && headers.accept?.includes('text/html') && !/^\/api\//i.test(url);
    if (local && wantsPage && isLoopback(publicName) && hostname.toLowerCase() !== publicName) {
      return reply.redirect(publicUrl + url);
    }
    return undefined;
  });
}
