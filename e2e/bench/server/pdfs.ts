import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { line } from '../../../api/test/money.ts';
import { readPdf } from '../../../api/test/pdf-text.ts';
import { USUAL_FIRM } from '../firms.ts';
import { sideBySide } from '../measure.ts';
import { peakRow, ratioRow, say } from '../scenario.ts';
import type { Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { pullTimeDuring } from './busy-office.ts';
import { fieldEngineers, nth, openPhones, pullOneChangedPack } from './phone.ts';

const RUN_MS = 4000;
const ADMINS = 4;
const LONG_INVOICE_LINES = 60;

interface Printed {
  number: string;
  pdf: Buffer;
}

/** The firm's invoices have no PDF until they are first opened. */
function openingOld({ admin, select }: ServedFirm) {
  const unprinted = select('select id, number from invoices where number not null');
  return async (): Promise<Printed> => {
    const { id, number } = unprinted.pop();
    return { number, pdf: await admin.bytes(`/api/invoices/${id}/pdf`) };
  };
}

function issuingLong({ admin }: ServedFirm) {
  const lines = Array.from({ length: LONG_INVOICE_LINES }, (_, at) =>
    line(12.5 + at, {
      description: `Radiator ${at + 1}: drain, fit a thermostatic valve and a lockshield, refill and balance`,
    }),
  );
  return async (): Promise<Printed> => {
    const { id } = await admin.post('/api/invoices', { customer_id: 1, lines });
    const { number } = await admin.post(`/api/invoices/${id}/issue`, {});
    return { number, pdf: await admin.bytes(`/api/invoices/${id}/pdf`) };
  };
}

/** Several admins each ask for the next as soon as they have the last, so the thread that prints never rests. */
async function keepPrinting(print: () => Promise<Printed>, printed: Printed[]) {
  const until = performance.now() + RUN_MS;
  const admin = async () => {
    while (performance.now() < until) printed.push(await print());
  };
  await Promise.all(Array.from({ length: ADMINS }, admin));
}

export const pdfs: Scenario = {
  name: 'pdfs',
  async run() {
    await using firm = await serveFirm(USUAL_FIRM);
    const phones = await openPhones(firm, fieldEngineers(firm));
    // Cold code would slow the first idle run, and so flatter the ratio.
    for (let turn = 0; turn < 500; turn++) await pullOneChangedPack(nth(phones, turn), turn);
    const idle = () => pullTimeDuring(phones, () => sleep(RUN_MS));

    const rows = [];
    for (const [what, print] of Object.entries({
      "opens invoices' PDFs for the first time": openingOld(firm),
      [`issues and prints invoices of ${LONG_INVOICE_LINES} lines`]: issuingLong(firm),
    })) {
      say(`The office ${what}, or is idle:`);
      const printed: Printed[] = [];
      const busy = () => pullTimeDuring(phones, () => keepPrinting(print, printed));
      const times = await sideBySide({ besideMs: idle, oursMs: busy }, { runs: 3, warmUps: 0 });
      say(`${printed.length} PDFs were made`);
      const { number, pdf } = printed.at(-1)!;
      assert.match((await readPdf(pdf)).text, new RegExp(number));
      rows.push(
        ratioRow(`Pulls (95th percentile) while the office ${what}`, {
          ...times,
          beside: 'idle server',
          within: 5,
        }),
      );
    }
    return [...rows, peakRow('Peak memory through both', await firm.stopForPeakMb())];
  },
};
