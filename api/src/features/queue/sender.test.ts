import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { mailingFirm, refusal, startMailServer } from '../../../test/mail.ts';
import { databaseFile } from '../../store/store.ts';

async function firmSending(env = {}) {
  const made = await mailingFirm({}, { env });
  const { firm, admin, customer } = made;
  const job = await firm.addJob({ customer_id: customer.id, dateWorkCarriedOut: '2026-12-01' });
  return {
    ...made,
    send: (to: string) => admin.post('/api/messages', { kind: 'booking', id: job.id, to }),
    async statesAfter(...waitsMs: number[]) {
      for (const ms of waitsMs) {
        firm.setTime(firm.clock() + ms);
        await firm.app.drainQueue();
      }
      return (await made.messages()).map(({ state }: { state: string }) => state);
    },
  };
}

test('an email that keeps pausing the queue stands aside, and is given up after three days', async () => {
  const mail = await startMailServer({
    onData(stream, { envelope }, done) {
      const isAwkward = envelope.rcptTo[0]?.address === 'awkward@example.com';
      stream.resume().on('end', () => done(isAwkward ? refusal(451) : undefined));
    },
  });
  const { send, statesAfter } = await firmSending({ SMTP_URL: mail.url });
  await send('awkward@example.com');
  await send('next@example.com');
  expect(await statesAfter(0, 5000, 10_000)).toEqual(['queued', 'queued']);
  expect(await statesAfter(20_000)).toEqual(['queued', 'sent']);
  expect(await statesAfter(2 * 86_400_000)).toEqual(['queued', 'sent']);
  expect(await statesAfter(86_400_000)).toEqual(['failed', 'sent']);
});

test('an answer that comes while an import has the lock is stored afterwards, and nothing goes twice', async () => {
  const { firm, mail, send, statesAfter } = await firmSending();
  const importer = new Database(databaseFile(firm.dataDir));
  mail.refuse = () => {
    importer.exec('begin immediate');
    setTimeout(() => importer.exec('rollback').close(), 200);
    return undefined;
  };
  await send('ann@example.com');
  expect([await statesAfter(0, 60_000), mail.received.length]).toEqual([['sent'], 1]);
});
