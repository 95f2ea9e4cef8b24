// Puts the demo behind real Caddy, with the Caddyfile from docs/deploy.md, and uses it over HTTPS.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import type { IncomingHttpStatusHeader } from 'node:http2';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setDefaultCACertificates } from 'node:tls';
import { demoAccessToken } from '../../api/test/demo-sign-in.ts';
import { freePort } from '../../api/test/free-port.ts';
import { LIMITS } from '../../sync-protocol/src/rules/limits.ts';
import { DEVICE_KEY_HEADER } from '../../sync-protocol/src/wire/devices.ts';
import { builtModule } from '../tasks/prepare.ts';
import { root } from '../tasks/run.ts';
import { environmentWith, startProgram, temporaryFolder } from './programs.ts';
import type { Program } from './programs.ts';
import { checkServesApp } from './serves-app.ts';

const PATIENCE_MS = 20_000;

/** Keeps Caddy to loopback and its own certificate authority, which it must not install anywhere. */
function caddyfile(storage: string, site: string, port: number): string {
  const documented = /```caddyfile\n([^`]+)```/.exec(readFileSync(path.join(root, 'docs/deploy.md'), 'utf8'));
  assert.ok(documented?.[1], 'docs/deploy.md has no Caddyfile.');
  const options = `{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    storage file_system "${storage}"
  `;
  assert.ok(documented[1].startsWith('{'), 'The Caddyfile must open with its global options.');
  return options + documented[1].slice(1).replace('jobs.example.com', site).replace(':8080', `:${port}`);
}

/** Caddy says that it has a certificate a moment before it serves with it. */
async function waitUntilUp(origin: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await fetch(`${origin}/api/health`).catch(() => null))?.ok) {
    assert.ok(Date.now() < deadline, `Nothing answers at ${origin}.`);
    await sleep(100);
  }
}

async function checkPokes(origin: string, headers: Record<string, string>): Promise<void> {
  const { body } = await fetch(`${origin}/api/sync/pokes`, {
    headers,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  assert.ok(body);
  const events = body.pipeThrough(new TextDecoderStream()).getReader();
  assert.match((await events.read()).value ?? '', /poke/);
  const added = await fetch(`${origin}/api/customer`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ lastName: 'Ashworth' }),
  });
  assert.equal(added.status, 201);
  assert.match((await events.read()).value ?? '', /poke/);
  await events.cancel();
}

async function checkLargestUpload(origin: string, headers: Record<string, string>): Promise<void> {
  const upload = (bytes: Buffer): Promise<Response> => {
    const body = new FormData();
    body.set('image', new Blob([bytes]), 'survey.bin');
    return fetch(`${origin}/api/CustomerFiles/?customer_id=1`, { method: 'POST', headers, body });
  };
  const bytes = randomBytes(LIMITS.fileBytes);
  const sent = await upload(bytes);
  assert.equal(sent.status, 201);
  const file = (await sent.json()) as { path: string };
  const link = (await (
    await fetch(`${origin}/api/CustomerFiles/${file.path}`, { headers })
  ).json()) as string;
  assert.ok(
    bytes.equals(Buffer.from(await (await fetch(link)).arrayBuffer())),
    'The file came back changed.',
  );
  // Caddy logs a download that is given up, which `checkErrorLog` reads.
  await (await fetch(link)).body?.cancel();
  assert.equal((await upload(Buffer.alloc(LIMITS.fileBytes + 1))).status, 413);
}

/** Sends the start of an upload by HTTP/2, as a phone does, and then nothing. It takes over two minutes. */
async function checkStalledUpload(origin: string, headers: Record<string, string>): Promise<void> {
  const session = connect(origin);
  const upload = session.request({
    ...headers,
    ':method': 'POST',
    ':path': '/api/CustomerFiles/?customer_id=1',
    'content-type': 'multipart/form-data; boundary=edge',
  });
  upload.write(
    `--edge\r\nContent-Disposition: form-data; name="image"; filename="a"\r\n\r\n${'x'.repeat(50_000)}`,
  );
  const [reply] = (await once(upload, 'response', { signal: AbortSignal.timeout(180_000) })) as [
    IncomingHttpStatusHeader,
  ];
  assert.equal(reply[':status'], 408);
  session.destroy();
}

/** Caddy logs each request that it cannot pass on, as during an upgrade. Call this with the server stopped. */
async function checkErrorLog(origin: string, caddy: Program): Promise<void> {
  const secret = randomBytes(12).toString('hex');
  const headers = { referer: `${origin}/customers?search=${secret}`, [DEVICE_KEY_HEADER]: secret };
  const addresses = [`/api/search/${secret}?search=${secret}`, `/api/links/original/a?signature=${secret}`];
  for (const address of addresses) assert.equal((await fetch(origin + address, { headers })).status, 502);
  await caddy.stop();
  assert.doesNotMatch(caddy.output(), new RegExp(`${secret}|signature=`));
  assert.match(caddy.output(), /aborting with incomplete response/);
  assert.match(caddy.output(), /connection refused.*"status": ?502/);
}

using folder = temporaryFolder();
const [port, httpsPort] = [await freePort(), await freePort()];
const origin = `https://localhost:${httpsPort}`;
const passcode = randomBytes(12).toString('hex');
const storage = path.join(folder.path, 'caddy');
writeFileSync(path.join(folder.path, 'Caddyfile'), caddyfile(storage, `localhost:${httpsPort}`, port));

const settings = { PORT: String(port), PUBLIC_URL: origin, DEMO_PASSCODE: passcode };
const options = {
  cwd: folder.path,
  env: environmentWith({ ...settings, XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path }),
};
await using caddy = await startProgram(
  [process.env.CADDY ?? 'caddy', 'run'],
  'certificate obtained',
  options,
);
await using server = await startProgram([process.execPath, builtModule('main')], 'is at', options);
setDefaultCACertificates([readFileSync(path.join(storage, 'pki/authorities/local/root.crt'))]);
await waitUntilUp(origin);

await checkServesApp(origin);
const headers = { authorization: `Bearer ${await demoAccessToken(origin, 'admin', { passcode })}` };
await checkPokes(origin, headers);
await checkLargestUpload(origin, headers);
await checkStalledUpload(origin, headers);
await server.stop();
await checkErrorLog(origin, caddy);
console.log('Behind Caddy, the app, sign-in, pokes and uploads all work, and its log holds no address.');
