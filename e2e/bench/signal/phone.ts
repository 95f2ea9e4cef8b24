import assert from 'node:assert/strict';
import { gunzipSync } from 'node:zlib';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { openDevice } from '../../../web/src/offline/device.ts';
import { createEngine } from '../../../web/src/offline/engine.ts';
import type { Activity } from '../../../web/src/offline/engine.ts';
import { readParts } from '../../../web/src/offline/read-packs.ts';
import { syncStatus } from '../../../web/src/offline/status.ts';
import { readView } from '../../../web/src/offline/view.ts';
import type { Someone } from '../../support/people.ts';
import { startLink } from '../browser/link.ts';
import type { Row } from '../scenario.ts';
import type { ServedFirm } from '../served-firm.ts';
import { ENGINEER } from './shapes.ts';

const MOST_MB = 400;

const parse = (body: unknown): unknown =>
  JSON.parse(String(body instanceof ArrayBuffer ? gunzipSync(body) : body));

export const engineerOf = (firm: ServedFirm) => firm.engineers.find(({ name }) => name === ENGINEER)!;

export const formatKb = (bytes: number) =>
  `${(bytes / 1000).toLocaleString('en-GB', { maximumFractionDigits: bytes < 100_000 ? 1 : 0 })} kB`;

export async function memoryRow(what: string, firm: ServedFirm): Promise<Row> {
  const peakMb = await firm.stopForPeakMb();
  return {
    what,
    ours: `peak ${peakMb.toFixed(0)} MB`,
    target: `under ${MOST_MB} MB`,
    holds: peakMb < MOST_MB,
  };
}

/** The app's own sync engine in this process, behind a link of its own. It downloads no files. Use `using`. */
export async function phoneOf(firm: ServedFirm, owner: Someone) {
  const link = await startLink({ serverPort: Number(new URL(firm.origin).port) });
  const token = await firm.provider.tokenFor(owner);
  const pulls: unknown[] = [];
  const device = openDevice({
    owner: { issuer: firm.provider.issuer, subject: owner.subject },
    name: 'Benchmark',
    clock: Date.now,
    storage: { indexedDB: new IDBFactory(), IDBKeyRange },
    token: async () => token,
    fetch(path, init) {
      if (path === '/api/sync/pull') pulls.push(init.body);
      return fetch(`http://127.0.0.1:${link.port}${path}`, init);
    },
  });
  let activity: Activity | null = null;
  const engine = createEngine({
    device,
    lock: (_name, work) => work(),
    budgetBytes: async () => 0,
    onActivity: (latest) => (activity = latest),
    onProfile() {},
    onShutOut() {},
  });

  async function look() {
    const view = await readView(device);
    return { view, state: syncStatus(view, activity).state };
  }

  /** Pulls until it has everything. It gives the requests that that took, and the bytes on the link each way. */
  async function pull() {
    const before = link.carried();
    pulls.length = 0;
    assert.ifError(await engine.pull());
    const { sent, received } = link.carried();
    return { requests: pulls.map(parse), sent: sent - before.sent, received: received - before.received };
  }

  const isBusy = () => Object.values(activity ?? {}).some(({ running }) => running);

  return {
    engine,
    link,
    look,
    pull,
    async holdings() {
      const { customers, shared } = await readView(device);
      return { customers, shared: { ...shared, parts: await readParts(device.replica) } };
    },
    /** Syncs, and waits for whatever that sets off. */
    async settle() {
      await engine.sync();
      while (isBusy()) await new Promise((resolve) => setTimeout(resolve, 20));
      await pull();
    },
    [Symbol.dispose]() {
      engine.stop();
      link[Symbol.dispose]();
    },
  };
}

export type Phone = Awaited<ReturnType<typeof phoneOf>>;
