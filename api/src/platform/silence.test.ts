import { once } from 'node:events';
import { connect } from 'node:net';
import type { Socket } from 'node:net';
import { PassThrough, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createHttpServer } from './http.ts';
import type { Api } from './http.ts';

const PATIENCE = { timeout: 60_000, interval: 10 };

/** A real connection to a server that has these routes, and takes this long a pause for silence. */
async function connectTo(addRoutes: (api: Api) => unknown, silenceMs: number) {
  const api = await createHttpServer(null);
  addRoutes(api);
  const { port } = new URL(await api.listen({ host: '127.0.0.1', port: 0 }));
  api.server.timeout = silenceMs;
  const accepted = once(api.server, 'connection');
  const socket = connect(Number(port), '127.0.0.1');
  onTestFinished(async () => {
    socket.destroy();
    await api.close();
  });
  let heard = '';
  socket.on('data', (chunk) => (heard = (heard + chunk.toString()).slice(-1000)));
  const ask = (line: string, ...headers: string[]) =>
    socket.write([`${line} HTTP/1.1`, 'Host: localhost', ...headers, '\r\n'].join('\r\n'));
  const [served] = (await accepted) as [Socket];
  return { socket, served, ask, heard: () => heard };
}

const echo = (api: Api) => api.post('/', (request) => request.body);
const jsonOf = (length: number) => ['Content-Type: application/json', `Content-Length: ${length}`];
const AMPLE_MS = 2000;

test("an idle connection outlasts Caddy's 120 s, whether or not it has been used", async () => {
  const { server } = await createHttpServer(null);
  expect(Math.min(server.timeout, server.headersTimeout, server.keepAliveTimeout)).toBeGreaterThan(120_000);
  expect(server.requestTimeout).toBe(0);
});

test('a body that stops arriving gets a 408, and its connection is closed', async () => {
  const { socket, ask, heard } = await connectTo(echo, AMPLE_MS);
  ask('POST /', ...jsonOf(100));
  socket.write('{"half":');
  await once(socket, 'close');
  expect(heard()).toMatch(/^HTTP\/1.1 408.*"code":"cut-off".*stopped arriving/s);
});

test('a body that keeps arriving may take as long as it needs', async () => {
  const { socket, ask, heard } = await connectTo(echo, AMPLE_MS);
  const body = JSON.stringify({ text: 'One letter at a time.' });
  ask('POST /', ...jsonOf(body.length));
  for (const letter of body) {
    await sleep(AMPLE_MS / 20);
    socket.write(letter);
  }
  await expect.poll(heard, PATIENCE).toContain(body);
});

test('the server may be silent while it works, and between the events of a stream', async () => {
  const events = new PassThrough();
  const working = Promise.withResolvers<void>();
  const { served, ask, heard } = await connectTo((api) => {
    api.get('/', async (_request, reply) => {
      served.setTimeout(10);
      await once(served, 'timeout');
      working.resolve();
      return reply.type('text/event-stream').send(events);
    });
  }, 60_000);
  ask('GET /');
  await working.promise;
  events.write('first');
  await once(served, 'timeout');
  events.write('second');
  await expect.poll(heard, PATIENCE).toMatch(/^HTTP\/1.1 200.*first.*second/s);
});

test('a reader that pauses gets longer than a sender does, and one that never reads is closed', async () => {
  const endless = new Readable({ read: () => endless.push(Buffer.alloc(65_536)) });
  const { socket, served, ask } = await connectTo((api) => api.get('/', () => endless), AMPLE_MS / 4);
  socket.pause();
  ask('GET /');
  await once(served, 'timeout');
  expect(served.destroyed).toBe(false);
  await once(served, 'close');
  await expect.poll(() => endless.destroyed, PATIENCE).toBe(true);
});
