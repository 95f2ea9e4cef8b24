import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { formOf } from '../../../api/test/caller.ts';
import { largestProgressiveJpeg } from '../../../api/test/heavy-pictures.ts';
import { USUAL_FIRM } from '../firms.ts';
import { childrensPeakMb } from '../memory.ts';
import { ratioRow } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { pullTimeDuring } from './busy-office.ts';
import { fieldEngineers, nth, openPhones, pullOneChangedPack } from './phone.ts';

const IDLE_MS = 4000;
const MOST_MB = 400;

/** Puts an image on a job, and gives the address of its thumbnail. */
export async function thumbnailOf({ admin, select }: ServedFirm, image: File) {
  const [job] = select('select max(id) as id from work_reports');
  const { path } = await admin.post(`/api/wrimage?wr_id=${job.id}`, formOf({ image }));
  const link = new URL(await admin.get(`/api/wrimage/thumbnail/${path}`));
  return link.pathname + link.search;
}

async function rowsFor(count: number, image: File): Promise<Row[]> {
  await using firm = await serveFirm(USUAL_FIRM);
  const phones = await openPhones(firm, fieldEngineers(firm));
  const links: string[] = [];
  while (links.length < count) links.push(await thumbnailOf(firm, image));
  // Cold code would slow the idle run, and so flatter the ratio.
  for (let turn = 0; turn < 500; turn++) await pullOneChangedPack(nth(phones, turn), turn);

  let thumbnails: Buffer[] = [];
  const besideMs = await pullTimeDuring(phones, () => sleep(IDLE_MS));
  const fetchAll = async () => (thumbnails = await Promise.all(links.map((link) => firm.admin.bytes(link))));
  let shrinkerMb = 0;
  const oursMs = await pullTimeDuring(
    phones,
    async () => (shrinkerMb = await childrensPeakMb(firm.pid, fetchAll)),
  );
  for (const thumbnail of thumbnails) assert.equal((await sharp(thumbnail).metadata()).width, 400);

  const serverMb = await firm.stopForPeakMb();
  const peakMb = serverMb + shrinkerMb;
  const name = `${count} thumbnails of 50-megapixel progressive JPEGs at once`;
  return [
    ratioRow(`${name}: pulls (95th percentile)`, { oursMs, besideMs, beside: 'idle server', within: 5 }),
    {
      what: `${name}: peak memory`,
      ours: `${Math.round(peakMb)} MB: ${Math.round(serverMb)} in the server, ${Math.round(shrinkerMb)} in the process that shrinks`,
      target: `under ${MOST_MB} MB`,
      holds: peakMb < MOST_MB,
    },
  ];
}

export const thumbnails: Scenario = {
  name: 'thumbnails',
  async run() {
    const image = await largestProgressiveJpeg();
    return [...(await rowsFor(16, image)), ...(await rowsFor(160, image))];
  },
};
