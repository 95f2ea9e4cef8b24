import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { joinPieces } from '@pilotlight/sync-protocol/wire/pieces';
import { openDevice } from '../../../../web/src/offline/device.ts';
import { queuedIn } from '../../../../web/src/offline/outbox.ts';
import { pull } from '../../../../web/src/offline/pull.ts';
import { pushText } from '../../../../web/src/offline/push.ts';
import { pieceKey, PIECES_FROM } from '../../../../web/src/offline/replica.ts';
import type { Replica } from '../../../../web/src/offline/replica.ts';
import { saveWork } from '../../../../web/src/offline/save.ts';
import { rowsOf } from '../rows.ts';
import { enter, timed } from './contender.ts';
import type { Trial } from './contender.ts';

async function newDevice({ owner, token }: Trial) {
  const device = openDevice({
    owner,
    name: 'Benchmark',
    clock: Date.now,
    fetch: (path, init) => fetch(path, init),
    token: async () => token,
  });
  await Promise.all([device.replica.open(), device.key()]);
  return device;
}

/** As they were sent, with a long one put together again. */
async function storedPacks({ packs }: Replica) {
  const stored = new Map((await packs.toArray()).map((pack) => [pack.key, pack]));
  const heads = [...stored.values()].filter(({ key }) => key < PIECES_FROM);
  return heads.map(({ key, data, pieces }) => {
    const parts = pieces?.map((name) => stored.get(pieceKey(key, name))?.data ?? data);
    return { key, data: parts ? joinPieces(key, data, parts) : data };
  });
}

enter({
  async download(trial) {
    const device = await newDevice(trial);
    const ms = await timed(() => pull(device));
    return { ms, rows: rowsOf(await storedPacks(device.replica)) };
  },
  async send(trial) {
    const device = await newDevice(trial);
    const label = {
      customer: 'Mrs Ada Ashworth',
      address: '1 Mill Lane, Shrewsbury, SY1 1AA',
      date: '2026-07-01',
    };
    await saveWork(
      device,
      trial.comments.map((args) => ({ definition: addCommentOperation, args, label })),
    );
    const ms = await timed(() => pushText(device));
    if ((await queuedIn(device.outbox, ['sent'])).length !== trial.comments.length)
      throw new Error('Not all were sent');
    return ms;
  },
});
