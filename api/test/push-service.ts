import { createECDH, createPublicKey, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { PushPayload } from '@pilotlight/sync-protocol/wire/notifications';
import { jwtVerify } from 'jose';

const ece = createRequire(import.meta.url)('http_ece');

const SERVICE = 'https://fcm.googleapis.com';

/** A browser's side of a subscription. Its address is only a name: nothing is ever sent there. */
export function newBrowser() {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return { privateKey, subscription: { endpoint: `${SERVICE}/fcm/send/${randomUUID()}`, keys } };
}

export type Received = PushPayload['notification'] & { payload: PushPayload; headers: IncomingHttpHeaders };

/** As RFC 8292 has a push service do: the token must be for this service, and signed by the subscription's key. */
async function verifyVapid(authorization = '', serverKey: string) {
  const [, token = '', key] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization) ?? [];
  if (key !== serverKey) throw new Error('Signed by another key');
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33).toString('base64url'), point.subarray(33).toString('base64url')];
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  await jwtVerify(token, publicKey, {
    audience: SERVICE,
    algorithms: ['ES256'],
    requiredClaims: ['sub', 'exp'],
  });
}

/** A push service on loopback, which also decrypts each push as its browser would. */
export async function startPushService() {
  const browsers = new Map<
    string,
    ReturnType<typeof newBrowser> & { serverKey: string; inbox: Received[] }
  >();
  /** Each is used for one request, in place of taking it. */
  const faults: ((response: ServerResponse) => unknown)[] = [];
  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { headers, url } = request;
    const body = await buffer(request);
    const fault = faults.shift();
    if (fault) return fault(response);
    const browser = browsers.get(SERVICE + url);
    if (!browser) return response.writeHead(404).end();
    try {
      await verifyVapid(headers.authorization, browser.serverKey);
      const { privateKey, subscription } = browser;
      const secrets = {
        version: headers['content-encoding'],
        privateKey,
        authSecret: subscription.keys.auth,
      };
      const payload = JSON.parse(ece.decrypt(body, secrets).toString());
      browser.inbox.push({ ...payload.notification, payload, headers });
      return response.writeHead(201).end();
    } catch {
      return response.writeHead(403).end();
    }
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    faults,
    transport: (endpoint: string, init: RequestInit) => fetch(origin + new URL(endpoint).pathname, init),
    subscribe(serverKey: string) {
      const browser = { ...newBrowser(), serverKey, inbox: [] as Received[] };
      browsers.set(browser.subscription.endpoint, browser);
      return browser;
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}
