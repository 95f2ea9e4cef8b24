import { once } from 'node:events';
import { createServer as createHttpServer, request as forward } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Server, Socket } from 'node:net';
import { createWire } from './wire.ts';

const TYPES: Record<string, string> = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

interface LinkOptions {
  serverPort: number;
  /** Served in place of the server's, by address. */
  files?: Map<string, string>;
  peers?: (request: IncomingMessage, response: ServerResponse) => void;
}

async function listening(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** What a device reaches instead of the server. Each way, it limits bandwidth and adds half the round trip. */
export async function startLink({ serverPort, files, peers }: LinkOptions) {
  const front = createHttpServer((request, response) => {
    const [path = ''] = request.url!.split('?');
    const file = files?.get(path);
    if (file !== undefined)
      return void response.writeHead(200, { 'content-type': TYPES[path.split('.').at(-1)!] }).end(file);
    if (peers && /^\/(?:peer|couch)\//.test(path)) return peers(request, response);
    const { method, url, headers } = request;
    const onward = forward({ host: '127.0.0.1', port: serverPort, method, path: url, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    response.on('close', () => response.writableFinished || onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  });
  // It must not close a connection just as a busy caller reuses it.
  front.keepAliveTimeout = 0;
  const frontPort = await listening(front);

  const conditions = { roundTripMs: 0, kbitPerSecond: Infinity, down: false };
  const [toServer, toDevice] = [createWire(conditions), createWire(conditions)];
  const sockets = new Set<Socket>();
  const delay = createServer({ noDelay: true }, (near) => {
    if (conditions.down) return void near.destroy();
    const far = connect({ port: frontPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    toServer.carry(near, far);
    toDevice.carry(far, near);
  });
  const cut = () => sockets.forEach((socket) => socket.destroy());

  return Object.assign(conditions, {
    port: await listening(delay),
    /** Breaks every open connection. */
    cut,
    /** All that has passed, headers included. */
    carried: () => ({ sent: toServer.carriedBytes, received: toDevice.carriedBytes }),
    [Symbol.dispose]() {
      cut();
      delay.close();
      front.close().closeAllConnections();
    },
  });
}
