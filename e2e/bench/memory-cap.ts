// Tries the limits on the real server, while Linux refuses it any memory beyond 400 MB.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { formOf } from '../../api/test/caller.ts';
import { largestProgressiveJpeg, TOO_HEAVY_TO_SHRINK } from '../../api/test/heavy-pictures.ts';
import { operationBy } from '../../api/test/operations.ts';
import { swollenWorkbooks, workbookWith } from '../../api/test/swollen-workbooks.ts';
import { LIMITS } from '../../sync-protocol/src/rules/limits.ts';
import { statusMb } from './memory.ts';
import { serveFirm } from './served-firm.ts';
import type { ServedFirm } from './served-firm.ts';
import { thumbnailOf } from './server/thumbnails.ts';

const MOST_MB = 400;
const SMALL_FIRM = { engineers: 2, customers: 100, jobs: 300 };

/**
 * RLIMIT_DATA counts all that a process could write to, and each of V8's threads sets aside 512 MB for code that
 * it barely touches. So the cap is what is set aside now, and the room that is left under 400 MB.
 */
function cap({ pid }: ServedFirm) {
  const mb = statusMb(pid, 'VmData') + MOST_MB - statusMb(pid, 'VmRSS');
  execFileSync('prlimit', [`--pid=${pid}`, `--data=${Math.round(mb * 1e6)}:`]);
}

const importing = ({ admin }: ServedFirm, content: string | Buffer, kind = 'customers') =>
  admin.post(`/api/import/${kind}`, formOf({ file: new File([Buffer.from(content)], 'list') }));

/** The import's thread must have started before the cap is worked out. */
async function cappedImport(firm: ServedFirm, content: string | Buffer, kind?: string) {
  execFileSync('prlimit', [`--pid=${firm.pid}`, '--data=unlimited:']);
  await importing(firm, 'Surname\nBell');
  cap(firm);
  return importing(firm, content, kind);
}

/** Imports a list, and then the same one with every row changed. `row` is told which of the two it is for. */
async function addThenChange(
  firm: ServedFirm,
  { kind, count, headings }: { kind: string; count: number; headings: string },
  row: (at: number, turn: number) => string,
) {
  for (const [turn, outcome] of ['created', 'updated'].entries()) {
    const rows = Array.from({ length: count }, (_, at) => row(at, turn));
    assert.equal((await cappedImport(firm, `${headings}\n${rows.join('\n')}`, kind))[outcome], count);
  }
}

const TRIALS: Record<string, (firm: ServedFirm) => Promise<void>> = {
  async 'Sixteen thumbnails of progressive JPEGs'(firm) {
    const link = await thumbnailOf(firm, await largestProgressiveJpeg());
    cap(firm);
    for (const thumbnail of await Promise.all(Array.from({ length: 16 }, () => firm.admin.bytes(link))))
      assert.equal((await sharp(thumbnail).metadata()).width, 400);
  },

  async 'Images that are too heavy to shrink'(firm) {
    cap(firm);
    for (const make of Object.values(TOO_HEAVY_TO_SHRINK)) {
      const image = await make();
      assert.equal((await firm.admin.bytes(await thumbnailOf(firm, image))).length, image.size);
    }
  },

  async 'Four of the largest files at once, up and down'(firm) {
    cap(firm);
    const image = new File([Buffer.alloc(LIMITS.fileBytes, 'x')], 'survey.bin');
    const roundTrip = async () => {
      const { path } = await firm.admin.post('/api/CustomerFiles?customer_id=1', formOf({ image }));
      assert.equal((await firm.admin.bytes(`/api/sync/bytes/${path}`)).length, image.size);
    };
    await Promise.all(Array.from({ length: 4 }, roundTrip));
  },

  async 'Workbooks of 150 MB, swollen in each way'(firm) {
    for (const [parts, why] of Object.values(swollenWorkbooks(150)))
      await assert.rejects(cappedImport(firm, await buffer(workbookWith(parts))), why);
  },

  async 'CSV with a cell of 150 MB, and with fifty of 3 MB'(firm) {
    const rows = (count: number, length: number) => `Bell,’${'x'.repeat(length)}\n`.repeat(count);
    await assert.rejects(cappedImport(firm, `Surname,Notes\n${rows(1, 150e6)}`), /over 4 MB/);
    await assert.rejects(cappedImport(firm, `Surname,Notes\n${rows(50, 3e6)}`), /50 problems in 50 rows/);
  },

  async '200,000 parts, imported and then repriced and counted'(firm) {
    const list = { kind: 'inventory', count: 200_000, headings: 'Part,Part Number,Stock,Price' };
    await addThenChange(firm, list, (at, turn) => `Diverter valve ${at},87161${at},${3 + turn},${12 + turn}`);
  },

  async '100,000 customers, imported and then all changed'(firm) {
    const list = { kind: 'customers', count: 100_000, headings: 'ID,Surname,Address,Notes' };
    await addThenChange(firm, list, (at, turn) => `${1000 + at},Pike,${at} Kiln Row,Key safe ${turn}`);
  },

  async 'An operation nested 400,000 deep, and a list of 500,000 faults'(firm) {
    const engineer = firm.engineers[0]!;
    const authorization = `Bearer ${await firm.provider.tokenFor(engineer)}`;
    const push = async (swollen: object, json: string) => {
      const operation = { ...operationBy(engineer, 'add-comment', {}), ...swollen };
      const reply = await fetch(`${firm.origin}/api/sync/push`, {
        method: 'POST',
        headers: { authorization, 'content-type': 'application/json' },
        body: JSON.stringify({ operations: [operation] }).replace('"SWOLLEN"', json),
      });
      return reply.text();
    };
    cap(firm);
    assert.match(
      await push({ args: 'SWOLLEN' }, '['.repeat(400_000) + ']'.repeat(400_000)),
      /parked.*nested/,
    );
    assert.match(await push({ records: 'SWOLLEN' }, JSON.stringify(Array(500_000).fill(0))), /"status":400/);
  },
};

for (const [name, trial] of Object.entries(TRIALS)) {
  await using firm = await serveFirm(SMALL_FIRM);
  try {
    await trial(firm);
    await firm.admin.get('/api/me');
    const peakMb = await firm.stopForPeakMb();
    assert.ok(peakMb < MOST_MB, `The server's peak was ${Math.round(peakMb)} MB.`);
    console.log(`${name}: passed, and the server's peak was ${Math.round(peakMb)} MB.`);
  } catch (error) {
    console.log(`${name}: FAILED. ${String(error).slice(0, 500)}`);
    process.exitCode = 1;
  }
}
