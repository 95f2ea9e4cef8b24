import { once } from 'node:events';
import { connect } from 'node:net';
import type { Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { filesOnDisk } from '../../../test/on-disk.ts';

const MB = 1024 * 1024;
const PATIENCE = { timeout: 60_000, interval: 10 };
const FORM = 'multipart/form-data; boundary=edge';
const OPENING = '--edge\r\nContent-Disposition: form-data; name="image"; filename="a.jpg"\r\n\r\n';

/** Begins a POST over a real connection to the test's own server, promising a body of this size. */
async function beginPost(url: string, contentType: string, sizeBytes: number) {
  const firm = await startFirm();
  await firm.addJob();
  const { port } = new URL(await firm.app.listen({ host: '127.0.0.1', port: 0 }));
  const accepted = once(firm.app.server, 'connection');
  const socket = connect(Number(port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  const [served] = (await accepted) as [Socket];
  let heard = '';
  socket.on('data', (chunk) => (heard += chunk.toString()));
  const send = (bytes: string | Buffer) =>
    new Promise<void>((resolve, reject) =>
      socket.write(bytes, (error) => (error ? reject(error) : resolve())),
    );
  const head = [
    `POST ${url} HTTP/1.1`,
    'Host: localhost',
    `Authorization: Bearer ${await firm.admin.token()}`,
    `Content-Type: ${contentType}`,
    `Content-Length: ${sizeBytes}`,
  ];
  await send(`${head.join('\r\n')}\r\n\r\n`);
  return { ...firm, served, socket, send, heard: () => heard, onDisk: () => filesOnDisk(firm.dataDir) };
}

test.each([
  ['in the middle of the file', ''],
  [
    'after the file, before the form ends',
    '\r\n--edge\r\nContent-Disposition: form-data; name="description"\r\n\r\nHa',
  ],
])('an upload that is cut off %s leaves nothing behind', async (_when, ending) => {
  const url = '/api/CustomerFiles?customer_id=1';
  const { admin, socket, send, onDisk } = await beginPost(url, FORM, 10 * MB);
  await send(OPENING + 'x'.repeat(MB) + ending);
  // Once the file has arrived whole, its note of doubt lies beside it.
  await expect.poll(onDisk, PATIENCE).not.toEqual([]);
  socket.destroy();
  await expect.poll(onDisk, PATIENCE).toEqual([]);
  expect((await admin.get(url)).body).toEqual([[], 0]);
});

test.each([
  ['/api/CustomerFiles?customer_id=1', 'image'],
  ['/api/sync/upload', 'bytes'],
  ['/api/import/customers', 'file'],
])('an upload to %s that stalls gets a 408, and leaves nothing behind', async (url, field) => {
  const { served, socket, send, heard, onDisk } = await beginPost(url, FORM, 10 * MB);
  await send(OPENING.replace('image', field) + 'x'.repeat(1000));
  await expect.poll(onDisk, PATIENCE).toHaveLength(1);
  served.setTimeout(10);
  await once(socket, 'close');
  expect(heard()).toMatch(/^HTTP\/1.1 408/);
  await expect.poll(onDisk, PATIENCE).toEqual([]);
});

test('a form that ends before its last boundary is refused', async () => {
  const body = `${OPENING}half a file`;
  const { send, heard, onDisk } = await beginPost('/api/CustomerFiles?customer_id=1', FORM, body.length);
  await send(body);
  await expect.poll(heard, PATIENCE).toMatch(/^HTTP\/1.1 400.*whole multipart form/s);
  expect(onDisk()).toEqual([]);
});

test('an over-large upload gets its 413 once it passes the limit, without sending the rest', async () => {
  const { send, heard, onDisk } = await beginPost('/api/wrimage?wr_id=1', FORM, 2000 * MB);
  await send(OPENING);
  await send(Buffer.alloc(31 * MB));
  await expect.poll(heard, PATIENCE).toMatch(/^HTTP\/1.1 413.*30 MB/s);
  expect(onDisk()).toEqual([]);
});

test.each([
  ['/api/wrimage?wr_id=1', FORM],
  ['/api/customer', 'application/json'],
])('a client that sends too much to %s before it reads is neither stalled nor cut off', async (url, type) => {
  const { send, heard } = await beginPost(url, type, OPENING.length + 70 * MB);
  await send(OPENING);
  await send(Buffer.alloc(70 * MB));
  await expect.poll(heard, PATIENCE).toMatch(/^HTTP\/1.1 413/);
});
