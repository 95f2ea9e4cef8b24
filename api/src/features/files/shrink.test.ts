import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { startFirm } from '../../../test/firm.ts';
import { largestProgressiveJpeg, TOO_HEAVY_TO_SHRINK } from '../../../test/heavy-pictures.ts';
import { picture } from '../../../test/pictures.ts';
import { findUpload, uploadFile } from '../../store/uploads.ts';
import { shrunkCopy } from './shrink.ts';

async function withImage(image: File) {
  const firm = await startFirm();
  const job = await firm.addJob();
  const { path } = await firm.admin.create(`/api/wrimage?wr_id=${job.id}`, formOf({ image }));
  const link = (await firm.admin.get(`/api/wrimage/thumbnail/${path}`)).body;
  return { ...firm, upload: findUpload(firm.store.db, path)!, thumbnail: () => firm.stranger.get(link) };
}

test('a progressive JPEG of 50 megapixels has a thumbnail', async () => {
  const { thumbnail } = await withImage(await largestProgressiveJpeg());
  expect(await sharp((await thumbnail()).bytes).metadata()).toMatchObject({ width: 400, height: 300 });
});

test.each(Object.entries(TOO_HEAVY_TO_SHRINK))(
  '%s stands in for its own thumbnail, and is refused as a logo',
  async (_kind, make) => {
    const image = await make();
    const { admin, thumbnail } = await withImage(image);
    const { status, bytes } = await thumbnail();
    expect([status, bytes.equals(await image.bytes())]).toEqual([200, true]);
    expect((await admin.post('/api/settings/logo', formOf({ image }))).body).toMatchObject({
      status: 413,
      detail: expect.stringContaining('too much memory'),
    });
  },
);

test('heavy images are shrunk one at a time, and not for a caller who has gone', async () => {
  const { store, upload } = await withImage(await largestProgressiveJpeg());
  let turns = 0;
  const made: boolean[] = [];
  // Whichever has the second turn is unwanted, and would be done first if it did not wait.
  const options = { longestSidePx: 10, isWanted: () => ++turns === 1 };
  await Promise.all([1, 2].map(async () => made.push((await shrunkCopy(store, upload, options)) !== null)));
  expect(made).toEqual([true, false]);
});

test('an everyday photo is shrunk with no program to start', async () => {
  const { thumbnail } = await withImage(await picture());
  vi.stubEnv('NODE_OPTIONS', '--no-such-option');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await thumbnail()).status).toBe(200);
});

test('the thumbnail of a file that has gone from the disk says that it is missing', async () => {
  const { dataDir, upload, thumbnail } = await withImage(await picture());
  rmSync(uploadFile(dataDir, upload.path));
  expect((await thumbnail()).body).toMatchObject({ status: 404, detail: expect.stringContaining('missing') });
});

test('an image that cannot be drawn says so, and the next is drawn as usual', async () => {
  const { dataDir, upload, thumbnail } = await withImage(await picture());
  const file = uploadFile(dataDir, upload.path);
  const whole = readFileSync(file);
  writeFileSync(file, whole.subarray(0, 30));
  expect((await thumbnail()).body).toMatchObject({ status: 415, detail: expect.stringContaining('damaged') });
  writeFileSync(file, whole);
  expect((await thumbnail()).status).toBe(200);
});
