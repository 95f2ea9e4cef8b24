import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../../api/src/store/database.ts';
import { databaseFile } from '../../../api/src/store/store.ts';
import { countingMailServer } from '../../../api/test/counting-mail-server.ts';
import { USUAL_FIRM } from '../firms.ts';
import { timeMs } from '../measure.ts';
import { formatMs, peakRow, ratioRow, say } from '../scenario.ts';
import type { Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import { pullTimeDuring } from './busy-office.ts';
import { fieldEngineers, nth, openPhones, pullOneChangedPack } from './phone.ts';

const REMINDERS = 3000;
const PER_MINUTE = 1200;
const IDLE_MS = 6000;
const LONG_AGO = '2001-01-01';
const PATIENCE_MS = 5 * 60_000;

/** Gives these many unbooked customers an address of their own, and a due date that nobody else has. */
function makeDue(dataDir: string) {
  const { $client: client } = connect(databaseFile(dataDir));
  client.exec(`update customers set gas_check_due = '${LONG_AGO}', no_reminders = 0, email = 'due' || id || '@example.com'
    where id in (select id from customers where account_id is null and current_customer
      and id not in (select customer_id from work_reports where covers like '%gas%') limit ${REMINDERS})`);
  client.close();
}

async function until(isDone: () => boolean) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!isDone()) {
    assert.ok(performance.now() < deadline, 'The queue has stopped.');
    await sleep(5);
  }
}

export const reminders: Scenario = {
  name: 'reminders',
  async run() {
    await using mail = await countingMailServer();
    const unpaced = { MAIL_FROM: 'office@example.com', SMTP_URL: mail.url };
    await using firm = await serveFirm(USUAL_FIRM, makeDue, { ...unpaced, MAIL_PER_MINUTE: `${PER_MINUTE}` });
    const phones = await openPhones(firm, fieldEngineers(firm));
    // Cold code would slow the idle run, and so flatter the ratio.
    const warmUp = async () => {
      for (let turn = 0; turn < 500; turn++) await pullOneChangedPack(nth(phones, turn), turn);
    };
    const arrived = (count: number) => until(() => mail.arrivals.length >= count);
    const pullRow = async (what: string, work: () => Promise<unknown>) =>
      ratioRow(`Pulls (95th percentile) while ${what}`, {
        oursMs: await pullTimeDuring(phones, work),
        besideMs: idleMs,
        beside: 'idle server',
        within: 5,
      });
    await warmUp();
    const idleMs = await pullTimeDuring(phones, () => sleep(IDLE_MS));

    say('Queueing:');
    let queueMs = 0;
    const whileQueueing = await pullRow('they are queued', async () => {
      const remind = async () =>
        assert.deepEqual(await firm.admin.post('/api/due/remind', { to: LONG_AGO }), {
          queued: REMINDERS,
          skipped: 0,
        });
      queueMs = await timeMs(remind);
    });
    const whilePaced = await pullRow('they drain at that pace', () => arrived(600));

    const [{ id }] = firm.select(`select max(id) as id from documents where kind = 'gas-safety'`);
    const to = 'landlord@example.com';
    await firm.admin.post('/api/messages', { kind: 'document', id, to });
    const before = mail.arrivals.length;
    const place = () => mail.arrivals.findIndex((arrival) => arrival.to === to);
    const certificateMs = await timeMs(() => until(() => place() >= 0));

    await firm.restart();
    await arrived(1500);
    const times = mail.arrivals.map(({ at }) => at);
    const busiest = Math.max(
      ...times.map((at) => times.filter((other) => other >= at && other < at + 60_000).length),
    );

    await firm.restart(unpaced);
    const whileFlatOut = await pullRow('the rest drain with no limit', () => arrived(REMINDERS + 1));
    const peakMb = await firm.stopForPeakMb();
    const distinct = new Set(mail.arrivals.map((arrival) => arrival.to)).size;
    assert.deepEqual([mail.arrivals.length, distinct], [REMINDERS + 1, REMINDERS + 1]);
    assert.deepEqual(firm.select(`select distinct state from messages where "to" like 'due%'`), [
      { state: 'sent' },
    ]);

    const passed = Math.max(0, place() - before);
    return [
      {
        what: 'Queueing 3,000 reminders in one request',
        ours: formatMs(queueMs),
        target: 'each arrives once',
        holds: true,
      },
      {
        what: 'The most in any minute, across a restart',
        ours: busiest.toLocaleString('en-GB'),
        target: `at most ${PER_MINUTE.toLocaleString('en-GB')}, as set`,
        holds: busiest <= PER_MINUTE,
      },
      {
        what: 'A certificate, with 2,400 reminders waiting',
        ours: `${formatMs(certificateMs)}, behind ${passed}`,
        target: 'behind 1 at most',
        holds: passed <= 1,
      },
      whileQueueing,
      whilePaced,
      whileFlatOut,
      peakRow('Peak memory after the last restart', peakMb),
    ];
  },
};
