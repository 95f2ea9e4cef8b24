import { expect, onTestFinished, test, vi } from 'vitest';
import type { Device } from '../../web/src/offline/device.ts';
import { createEngine } from '../../web/src/offline/engine.ts';
import { pruneByLastServerTime } from '../../web/src/offline/pruning.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { deviceAt, syncFully } from '../support/device.ts';
import { DAY_MS, erinOnAJob } from '../support/engineer-device.ts';

/** Erin sends a comment and a photo. Femi has the phone next. */
async function sharedPhone() {
  const erin = await erinOnAJob();
  const restore = await erin.backUp();
  await erin.comment('Fan replaced');
  await erin.addPhotos('Flue');
  await syncFully(erin.device);
  const { operations, attachments } = erin.device.outbox;
  return {
    ...erin,
    restore,
    femis: deviceAt(erin.firm, erin.firm.femi, { indexedDB: erin.indexedDB }),
    erinsLog: async () => ({ work: await operations.count(), photos: await attachments.count() }),
  };
}

async function openApp(device: Device) {
  const pruned = Promise.withResolvers();
  const engine = createEngine({
    device,
    lock: (_name, work) => work(),
    budgetBytes: async () => 0,
    onActivity: ({ prune }) => prune.hasRun && pruned.resolve(prune.error),
    onProfile() {},
    onShutOut() {},
  });
  expect(await engine.pull()).toBeNull();
  expect(await pruned.promise).toBeNull();
  engine.stop();
}

test("rule 19: one user's sync ages another's sent log, across a restart, and spares unsent work", async () => {
  const { firm, femis, wait, comment, erinsLog } = await sharedPhone();
  await comment('Never sent');
  await firm.restart();
  wait(6 * DAY_MS);
  await openApp(femis);
  expect(await erinsLog()).toEqual({ work: 3, photos: 1 });
  wait(2 * DAY_MS);
  await openApp(femis);
  expect(await erinsLog()).toEqual({ work: 3, photos: 0 });
  wait(23 * DAY_MS);
  await openApp(femis);
  expect(await erinsLog()).toEqual({ work: 1, photos: 0 });
});

test('rules 18 and 19: work that a restore lost outlasts any wait for its owner', async () => {
  const { device, femis, wait, restore, photosOnServer } = await sharedPhone();
  await restore();
  wait(60 * DAY_MS);
  await openApp(femis);
  await pruneByLastServerTime(femis.storage);
  await syncFully(device);
  expect(await photosOnServer()).toEqual(['Flue']);
});

test("rule 19: start-up prunes by the last server time that anyone saw, and never by the phone's clock", async () => {
  const { firm, femis, wait, erinsLog } = await sharedPhone();
  const phoneClock = vi.spyOn(Date, 'now').mockReturnValue(firm.clock() + 400 * DAY_MS);
  onTestFinished(() => phoneClock.mockRestore());
  await pruneByLastServerTime(femis.storage);
  expect(await erinsLog()).toEqual({ work: 2, photos: 1 });

  phoneClock.mockReturnValue(firm.clock());
  wait(31 * DAY_MS);
  await pull(femis);
  await femis.replica.delete();
  await pruneByLastServerTime(femis.storage);
  expect(await erinsLog()).toEqual({ work: 0, photos: 0 });
});

test('rules 4 and 19: a photo that leaves the sent log while its job is held is downloaded', async () => {
  const { firm, device, wait, erinsLog } = await sharedPhone();
  wait(8 * DAY_MS);
  await firm.admin.create('/api/items/1', { appuser_id: firm.erin.id });
  const looked = Promise.withResolvers<void>();
  const settled = Promise.withResolvers<void>();
  const engine = createEngine({
    device,
    // The download lane looks first, and finds nothing lacking.
    lock: (name, work) => (name.endsWith('prune') ? looked.promise.then(work) : work()),
    budgetBytes: async () => Infinity,
    onActivity({ download, prune }) {
      if (download.hasRun) looked.resolve();
      if (prune.hasRun && !download.running) settled.resolve();
    },
    onProfile() {},
    onShutOut() {},
  });
  onTestFinished(() => engine.stop());
  await engine.pull();
  await settled.promise;
  expect((await erinsLog()).photos).toBe(0);
  expect(await device.replica.bytes.count()).toBe(1);
});
