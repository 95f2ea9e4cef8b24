import { hash, randomBytes } from 'node:crypto';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { describe, expect, test } from 'vitest';
import { issueAs } from '../../../test/documents.ts';
import { graphFirm, mailingFirm } from '../../../test/mail.ts';
import { invoiced } from '../../../test/money.ts';
import type { FirmOptions } from '../../../test/open-firm.ts';
import { programOn } from '../../../test/program.ts';
import { draftQuote } from '../../../test/quotes.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { backUp } from '../../transfer/backup/backup.ts';
import { restore } from '../../transfer/backup/restore.ts';

const HOUR_MS = 60 * 60_000;

/** A statement is printed afresh each time, so it is compared without the time of printing and the id made from that. */
function digest(bytes: Buffer, isAfresh = false) {
  return hash('sha256', isAfresh ? bytes.toString('latin1').replace(/\(D:\d+Z\)|\/ID \[.*\]/g, '') : bytes);
}

const ROUTES = [
  { route: 'SMTP', open: mailingFirm, forNow: 450, lasting: 550 },
  { route: 'Graph', open: graphFirm, forNow: 429, lasting: 400 },
];

describe.each(ROUTES)('by $route', ({ open, forNow, lasting }) => {
  async function sender(options?: FirmOptions) {
    const made = await open({}, options);
    let daysAhead = 7;
    const { firm, admin, customer, delivered, messages } = made;
    return {
      ...made,
      /** Each is to a day of its own, so none is taken for a repeat. */
      async confirmBooking() {
        const job = await firm.addJob({
          customer_id: customer.id,
          dateWorkCarriedOut: addDays(firm.store.today(), daysAhead++),
        });
        const { body } = await admin.post('/api/messages', { kind: 'booking', id: job.id });
        await delivered();
        return body[0];
      },
      /** Gives every back-off the time to end. */
      async anHourLater() {
        await delivered();
        firm.setTime(firm.clock() + HOUR_MS);
        const arrived = (await delivered()).length;
        return { arrived, states: (await messages()).map(({ state }: { state: string }) => state) };
      },
    };
  }

  test('each kind arrives with its PDFs byte for byte', async () => {
    const { firm, admin, customer, mail, anHourLater } = await sender();
    const account = await admin.create('/api/accounts', { name: 'Aire Lettings', email: 'aire@example.com' });
    const homes = [];
    for (const address of ['1 Kiln Row', '2 Kiln Row', '3 Kiln Row']) {
      const home = await firm.addCustomer({ account_id: account.id, address });
      const job = await firm.addJob({ customer_id: home.id, appuser_id: firm.erin.id });
      // Two of them fill an email. A line with only a dot would end an SMTP message.
      const bytes = Buffer.concat([Buffer.from('%PDF-1.7\n.\r\n.\r\n'), randomBytes(999_000)]);
      await issueAs(firm.erin, { job, customer: home, pdf: new File([bytes], 'upload') });
      homes.push({ id: home.id, bytes });
    }
    const [[document]] = (await admin.get(`/api/jobsheets?customer_id=${homes[0]!.id}`)).body;
    const quote = await draftQuote(admin, customer);
    const invoice = await invoiced(firm, { customer_id: customer.id });
    const credited = await invoiced(firm, { customer_id: customer.id });
    const note = await admin.create(`/api/invoices/${credited.id}/creditNotes`);
    const job = await firm.addJob({ customer_id: customer.id, dateWorkCarriedOut: '2026-08-03' });

    const ids: number[] = [];
    for (const ask of [
      { kind: 'document', id: document.id },
      { kind: 'certificates', account_id: account.id, homes: homes.map(({ id }) => id) },
      { kind: 'quote', id: quote.id },
      { kind: 'invoice', id: invoice.id },
      { kind: 'credit-note', id: note.id },
      { kind: 'booking', id: job.id },
      { kind: 'statement', customer_id: customer.id },
    ]) {
      const answer = await admin.post('/api/messages', ask);
      expect(answer).toMatchObject({ status: 202 });
      for (const { id } of answer.body) {
        ids.push(id);
        await firm.app.drainQueue();
        firm.setTime(firm.clock() + 2000);
      }
    }
    expect(await anHourLater()).toEqual({ arrived: 8, states: Array(8).fill('sent') });

    const served = async (url: string, isAfresh?: boolean) => [
      digest((await admin.get(url)).bytes, isAfresh),
    ];
    const [one, two, three] = homes.map(({ bytes }) => digest(bytes));
    const attached = mail.received.map(({ attachments }) =>
      attachments.map(({ content, filename }) => digest(content, filename?.startsWith('Statement'))),
    );
    expect(attached).toEqual([
      [one],
      [one, two],
      [three],
      await served(`/api/quotes/${quote.id}/pdf`),
      await served(`/api/invoices/${invoice.id}/pdf`),
      await served(`/api/creditNotes/${note.id}/pdf`),
      [],
      await served(`/api/messages/${ids.at(-1)}/attachments/0`, true),
    ]);
    expect(mail.received.flatMap(({ recipients }) => recipients)).toEqual([
      ...Array(3).fill('aire@example.com'),
      ...Array(5).fill('ann@example.com'),
    ]);
  });

  test('a refusal for now is tried again later, and a lasting one is not', async () => {
    const { mail, messages, confirmBooking, anHourLater } = await sender();
    mail.refuse = () => forNow;
    await confirmBooking();
    expect(await messages()).toMatchObject([
      { state: 'queued', reason: expect.stringContaining(`${forNow}`) },
    ]);
    mail.refuse = () => undefined;
    expect(await anHourLater()).toEqual({ arrived: 1, states: ['sent'] });

    mail.refuse = () => lasting;
    await confirmBooking();
    await anHourLater();
    mail.refuse = () => undefined;
    expect(await anHourLater()).toEqual({ arrived: 1, states: ['sent', 'failed'] });
    expect((await messages())[1].reason).toMatch(new RegExp(`${lasting}.*Refused.*Check the address`));
  });

  test('after a lost answer it may have gone, and only a person sends it again', async () => {
    const { admin, mail, confirmBooking, anHourLater } = await sender();
    mail.mishap = () => 'drop';
    const { id } = await confirmBooking();
    mail.mishap = () => undefined;
    expect(await anHourLater()).toEqual({ arrived: 1, states: ['unsure'] });
    await admin.post(`/api/messages/${id}/again`);
    expect(await anHourLater()).toEqual({ arrived: 2, states: ['sent'] });
  });

  test('a hang ends as one that may have gone', async () => {
    const { mail, confirmBooking, anHourLater } = await sender({ sendTimeoutMs: 700 });
    mail.mishap = () => 'hang';
    await confirmBooking();
    // On a slow machine the time may run out before it is handed over, and then it is rightly tried again.
    while (mail.received.length === 0) await anHourLater();
    mail.mishap = () => undefined;
    expect(await anHourLater()).toEqual({ arrived: 1, states: ['unsure'] });
  });

  test('a server that is killed mid-send does not send that one again, and sends the next', async () => {
    // The real process goes by the real clock.
    const now = new Date(Date.now() - HOUR_MS).toISOString();
    const { firm, mail, env, confirmBooking, anHourLater } = await sender({ now });
    mail.refuse = () => forNow;
    await confirmBooking();
    await confirmBooking();
    await firm.restart(async () => {
      const taken = Promise.withResolvers<void>();
      mail.refuse = () => undefined;
      mail.mishap = () => (taken.resolve(), 'hang');
      const issuer = env.GRAPH_URL ? { AUTH_ISSUER: `${env.GRAPH_URL}/tenant-1/v2.0` } : undefined;
      const program = await programOn({ dataDir: firm.dataDir, real: true, env: { ...env, ...issuer } });
      const server = program.launch(['serve']);
      await Promise.race([taken.promise, server.ended]);
      expect(await server.stop('SIGKILL')).toMatchObject({ status: 'SIGKILL' });
      mail.mishap = () => undefined;
      firm.setTime(Date.now());
    });
    expect(await anHourLater()).toEqual({ arrived: 2, states: ['unsure', 'sent'] });
    expect(new Set(mail.received.map(({ messageId }) => messageId)).size).toBe(2);
  });

  test('what a restore finds queued is held until it is released, and then goes once', async () => {
    const { firm, admin, mail, confirmBooking, anHourLater } = await sender();
    mail.refuse = () => forNow;
    await confirmBooking();
    const options = { dataDir: firm.dataDir, folder: scratchFolder(), clock: firm.clock, progress() {} };
    await backUp(options);
    mail.refuse = () => undefined;
    await firm.restart(() => restore(options));
    expect(await anHourLater()).toEqual({ arrived: 0, states: ['held'] });
    await admin.post('/api/messages/release', { send: true });
    await admin.post('/api/messages/release', { send: true });
    expect(await anHourLater()).toEqual({ arrived: 1, states: ['sent'] });
  });
});
