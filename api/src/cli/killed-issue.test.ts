import path from 'node:path';
import { expect, test } from 'vitest';
import { HOME, line, SELLER } from '../../test/money.ts';
import { filesOnDisk } from '../../test/on-disk.ts';
import { programOn } from '../../test/program.ts';
import { makeEmptyDemo } from '../demo/folder.ts';
import { openToRead } from '../store/soundness.ts';

const INVOICES = 6;

const series = (prefix: string) => Array.from({ length: INVOICES }, (_, at) => `${prefix}-000${at + 1}`);

test('parallel and repeated requests, cut short by a kill, leave no gap, no twin and one PDF each', async () => {
  const program = await programOn();
  makeEmptyDemo(program.dataDir);
  let server = await program.serve();
  await server.admin.put('/api/settings', SELLER);
  const { id: customer_id } = await server.admin.post('/api/customer', HOME);
  const ids: number[] = [];
  while (ids.length < INVOICES)
    ids.push((await server.admin.post('/api/invoices', { customer_id, lines: [line(10)] })).id);

  const told = new Set<string>();
  /** Two of a request's tries share a key, and the third has none. A kill or a refusal gives no number. */
  async function thrice(url: string): Promise<void> {
    const { origin, token } = server;
    const tries = [{ 'idempotency-key': url }, { 'idempotency-key': url }, undefined].map(async (key) => {
      const response = await fetch(origin + url, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, connection: 'close', ...key },
      });
      const { number } = (await response.json()) as { number?: string };
      if (number) told.add(`${url} ${number}`);
    });
    await Promise.allSettled(tries);
  }
  const issueAndCredit = (id: number) =>
    thrice(`/api/invoices/${id}/issue`).then(() => thrice(`/api/invoices/${id}/creditNotes`));

  // When the first has its credit note, the others are at every stage from unsent to unprinted.
  const [first = 0, ...others] = ids;
  await thrice(`/api/invoices/${first}/issue`);
  const credited = thrice(`/api/invoices/${first}/creditNotes`);
  const underWay = others.slice(0, -1).map(issueAndCredit);
  await credited;
  expect((await server.stop('SIGKILL')).status).toBe('SIGKILL');
  await Promise.all(underWay);

  server = await program.serve();
  await Promise.all(ids.map(issueAndCredit));
  const [invoices]: [{ id: number; number: string; creditNotes: { id: number; number: string }[] }[]] =
    await server.admin.get('/api/invoices');
  const notes = invoices.flatMap(({ id, creditNotes }) =>
    creditNotes.map((note) => ({ ...note, invoiceId: id })),
  );
  expect(invoices.map(({ number }) => number).toSorted()).toEqual(series('INV'));
  expect(notes.map(({ number }) => number).toSorted()).toEqual(series('CN'));
  const stored = [
    ...invoices.map(({ id, number }) => `/api/invoices/${id}/issue ${number}`),
    ...notes.map(({ invoiceId, number }) => `/api/invoices/${invoiceId}/creditNotes ${number}`),
  ];
  expect(stored).toEqual(expect.arrayContaining([...told]));

  const pdfs = [
    ...invoices.map(({ id }) => `/api/invoices/${id}/pdf`),
    ...notes.map(({ id }) => `/api/creditNotes/${id}/pdf`),
  ];
  for (const pdf of pdfs) {
    const [one, again] = await Promise.all([server.admin.bytes(pdf), server.admin.bytes(pdf)]);
    expect([one.toString('latin1', 0, 4), one.equals(again)]).toEqual(['%PDF', true]);
  }
  await server.stop();
  using db = openToRead(program.dataDir);
  expect(db.$client.prepare('select count(*) from uploads').pluck().get()).toBe(pdfs.length);
  expect(filesOnDisk(path.join(program.dataDir, 'uploads'))).toHaveLength(pdfs.length);
});
