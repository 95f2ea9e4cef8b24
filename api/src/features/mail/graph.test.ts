import { expect, test } from 'vitest';
import { graphMailSettings, senderWith } from '../../../test/carriers.ts';
import { freePort } from '../../../test/free-port.ts';
import { graphFirm } from '../../../test/mail.ts';
import { startMicrosoft } from '../../../test/microsoft.ts';
import { checkEmail } from '../../cli/check-email.ts';
import { checkDirectory } from '../../cli/check-sign-in.ts';

test('it keeps its token until that is nearly out of date, or is revoked', async () => {
  const microsoft = await startMicrosoft();
  let now = 0;
  const send = senderWith(graphMailSettings(microsoft), () => now);
  const tokensAfterSending = async () => [(await send()).state, microsoft.tokens.length];
  await send();
  expect(await tokensAfterSending()).toEqual(['sent', 1]);
  now = 58 * 60_000;
  expect(await tokensAfterSending()).toEqual(['sent', 2]);
  microsoft.tokens = [];
  expect(await tokensAfterSending()).toEqual(['sent', 1]);
  expect(microsoft.inbox.received).toHaveLength(4);
});

test('each answer has its outcome, and no redirect is followed', async () => {
  const [microsoft, elsewhere] = [await startMicrosoft(), await startMicrosoft()];
  const send = senderWith(graphMailSettings(microsoft));
  for (const [answer, outcome, words] of [
    [{ status: 429, headers: { 'retry-after': '2.5' } }, { state: 'queued', waitMs: 2500 }, '429'],
    [{ status: 503 }, { state: 'queued' }, 'Not now'],
    [{ status: 504 }, { state: 'unsure' }, 'may have gone'],
    [{ status: 403 }, { state: 'failed' }, 'Application Mail.Send'],
    [{ status: 404 }, { state: 'failed' }, 'MAIL_FROM'],
    [{ status: 307, headers: { location: `${elsewhere.url}/v1.0/x` } }, { state: 'failed' }, 'redirect'],
  ] as const) {
    microsoft.interrupt = () => answer;
    expect(await send()).toEqual({ ...outcome, holdsAll: true, reason: expect.stringContaining(words) });
  }
  expect(elsewhere.requests).toEqual([]);
});

test('what never reached Graph waits for later', async () => {
  const microsoft = await startMicrosoft();
  const closed = `http://127.0.0.1:${await freePort()}`;
  const later = { state: 'queued', holdsAll: true };
  expect(await senderWith(graphMailSettings(microsoft, { AUTH_ISSUER: closed }))()).toMatchObject(later);

  const settings = graphMailSettings(microsoft);
  const send = senderWith(settings);
  await send();
  await microsoft.close();
  expect(await send()).toEqual({ ...later, reason: expect.stringContaining('ECONNREFUSED') });
});

test('an email that is too large is refused before it is sent', async () => {
  const microsoft = await startMicrosoft();
  const outcome = await senderWith(graphMailSettings(microsoft))({ mime: Buffer.alloc(3_200_000) });
  expect(outcome).toEqual({ state: 'failed', reason: expect.stringContaining('too large') });
  expect(microsoft.requests).toEqual([]);
});

test('told to stop while it waits for the answer, it may have gone', async () => {
  const microsoft = await startMicrosoft();
  const stop = new AbortController();
  microsoft.inbox.mishap = () => (stop.abort(), 'hang');
  expect((await senderWith(graphMailSettings(microsoft))({ signal: stop.signal })).state).toBe('unsure');
});

test('a wrong secret fails and holds the rest, and check says the same', async () => {
  const settings = graphMailSettings(await startMicrosoft(), { GRAPH_CLIENT_SECRET: 'out-of-date' });
  const reason =
    'Microsoft answered 401 (AADSTS7000215: Bad secret.). Check GRAPH_CLIENT_SECRET, which may have expired.';
  expect(await senderWith(settings)()).toEqual({ state: 'failed', holdsAll: true, reason });
  expect(await checkEmail(settings)).toEqual([{ verdict: 'mend', text: reason }]);
});

test('check sends nothing, needs no directory for email, and warns of a grant that covers every mailbox', async () => {
  const microsoft = await startMicrosoft();
  const settings = graphMailSettings(microsoft);
  expect(await checkEmail(settings)).toMatchObject([{ verdict: 'ok' }]);
  microsoft.granted = ['Mail.Send'];
  expect((await checkEmail(settings))[1]).toEqual({
    verdict: 'note',
    text: expect.stringContaining('as anyone'),
  });
  expect(microsoft.requests).toEqual([]);

  microsoft.interrupt = () => ({ status: 403 });
  expect(await checkDirectory(settings)).toMatchObject([{ verdict: 'note' }]);
  await expect(checkDirectory(graphMailSettings(microsoft, { MAIL_FROM: '' }))).rejects.toThrow(
    'admin consent',
  );
});

test('it sends 30 a minute, and a restart does not hurry it', async () => {
  const { firm, admin, customer, delivered } = await graphFirm();
  for (const dateWorkCarriedOut of ['2026-08-03', '2026-08-04', '2026-08-05']) {
    const job = await firm.addJob({ customer_id: customer.id, dateWorkCarriedOut });
    await admin.post('/api/messages', { kind: 'booking', id: job.id });
  }
  const after = async (ms: number) => (firm.setTime(firm.clock() + ms), (await delivered()).length);
  expect(await after(0)).toBe(1);
  await firm.restart();
  expect([await after(0), await after(1999), await after(1), await after(2000)]).toEqual([1, 1, 2, 3]);
});
