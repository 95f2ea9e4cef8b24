import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { startFirm } from '../../../test/firm.ts';
import { largestProgressiveJpeg, TOO_HEAVY_TO_SHRINK } from '../../../test/heavy-pictures.ts';
import { picture } from '../../../test/pictures.ts';
import { findUpload } from '../../store/uploads.ts';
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

test('images are shrunk one at a time, and not for a caller who has gone', async () => {
  const { store, upload } = await withImage(await picture());
  const drawn = vi.spyOn(sharp.prototype, 'toBuffer');
  onTestFinished(() => drawn.mockRestore());
  const finishedBefore: number[] = [];
  const copies = [true, false, true, true].map((wanted) => {
    const isWanted = () => {
      finishedBefore.push(drawn.mock.settledResults.filter(({ type }) => type === 'fulfilled').length);
      return wanted;
    };
    return shrunkCopy(store, upload, { longestSidePx: 10, isWanted });
  });
  expect((await Promise.all(copies)).map(Boolean)).toEqual([true, false, true, true]);
  expect(finishedBefore).toEqual([0, 1, 1, 2]);
});
