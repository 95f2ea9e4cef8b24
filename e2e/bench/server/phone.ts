import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { packKindOf } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { SentCustomerPack, SentPack } from '@pilotlight/sync-protocol/wire/packs';
import { DEVICE_HEADER } from '@pilotlight/sync-protocol/wire/pull';
import type { PullReply } from '@pilotlight/sync-protocol/wire/pull';
import { operationBy, uploadFormOf } from '../../../api/test/operations.ts';
import type { Someone } from '../../support/people.ts';
import type { ServedFirm } from '../served-firm.ts';

const MOST_PAGES = 100;

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Makes the app's sync requests, and keeps its packs in memory. It has finished its first sync. */
export async function openPhone(firm: ServedFirm, owner: Someone) {
  const device = { id: randomUUID(), key: randomUUID(), name: 'Benchmark', waiting: 0 };
  const client = await firm.as(owner, { [DEVICE_HEADER]: device.id });
  const packs = new Map<string, SentPack>();
  const held: Record<string, string> = {};

  const pullPage = (versions: Record<string, string>): Promise<PullReply> =>
    client.post('/api/sync/pull', { held: versions, opened: [], device });

  async function pullAll() {
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = await pullPage(held);
      for (const key of page.drop) {
        packs.delete(key);
        delete held[key];
      }
      for (const pack of page.packs) {
        packs.set(pack.key, pack);
        held[pack.key] = pack.version;
      }
      if (page.remaining === 0) return;
    }
    throw new Error(`${owner.name}'s pull never caught up.`);
  }

  // As in the app, one pull runs at a time, and any number of reasons for another make one more.
  let current = Promise.resolve();
  let next: Promise<void> | undefined;
  const pull = () =>
    (next ??= current = current.then(() => {
      next = undefined;
      return pullAll();
    }));

  async function send(path: string, body: unknown) {
    device.waiting += 1;
    const { results } = await client.post(path, body).finally(() => (device.waiting -= 1));
    assert.equal(results[0]?.outcome, 'applied', JSON.stringify(results));
  }

  await pull();
  return {
    owner,
    client,
    held,
    pull,
    pullPage,
    customers: () =>
      [...packs.values()]
        .filter((pack) => packKindOf(pack) === 'customer')
        .map(({ data }) => data as SentCustomerPack),
    sendComment: (args: { uid: string; workReportUid: string; text: string }) =>
      send('/api/sync/push', { operations: [operationBy(owner, 'add-comment', args)] }),
    async sendPhoto(args: { uid: string; workReportUid: string }, bytes: Uint8Array<ArrayBuffer>) {
      const operation = operationBy(owner, 'add-image', { ...args, description: '', fileName: 'photo.jpg' });
      await send('/api/sync/upload', await uploadFormOf(operation, new File([bytes], 'photo.jpg')));
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** One after another, as a firm's phones are set up. */
export async function openPhones(firm: ServedFirm, owners: Someone[]) {
  const phones = [];
  for (const owner of owners) phones.push(await openPhone(firm, owner));
  return phones;
}

export const fieldEngineers = (firm: ServedFirm) =>
  firm.engineers.filter(({ roles }) => !roles.includes('admin'));

/** Goes round the list again when it runs out. */
export const nth = <Item>(items: Item[], turn: number) => items[turn % items.length]!;

/** The pull that follows one change. Naming an old version gives the server that work without a write. */
export async function pullOneChangedPack(phone: Phone, turn: number) {
  const keys = Object.keys(phone.held).filter((key) => packKindOf({ key }) === 'customer');
  const changed = nth(keys, turn);
  const { packs } = await phone.pullPage({ ...phone.held, [changed]: `${phone.held[changed]}-old` });
  assert.ok(packs.some(({ key }) => key === changed));
}
