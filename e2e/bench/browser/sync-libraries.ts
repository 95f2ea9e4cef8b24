import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { USUAL_FIRM } from '../firms.ts';
import { sideBySide } from '../measure.ts';
import { formatMs, ratioRow, say } from '../scenario.ts';
import type { Row } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { benchBrowser } from './browser.ts';
import { buildPage, installPeers } from './build.ts';
import { startLink } from './link.ts';
import type { Trial } from './pages/contender.ts';
import { byId, rowsOf } from './rows.ts';
import type { BenchRow } from './rows.ts';

const RUNS = 15;
const COMMENTS = 200;
const PEERS = { rxdb: 'RxDB', pouchdb: 'PouchDB' };

/** Each peer is warmed and tried at each of these, and then measured at its quickest. */
const BATCH_SIZES = [100, 1000, 10_000];
const TRIAL_RUNS = 3;

/** A new engineer, booked on to one customer after another until their phone should hold `wanted` rows. */
async function engineerHolding(firm: ServedFirm, wanted: number, firstCustomer: number) {
  const person = { subject: randomUUID(), name: `Holder of ${wanted}`, roles: ['engineer'] };
  const client = await firm.as(person);
  const { id } = await client.get('/api/me');
  const packs = new Map<string, any>();
  let job;
  for (let customer = firstCustomer; !job || rowsOf([...packs.values()]).length < wanted; customer++) {
    job = await firm.admin.post(`/api/items/${customer}`, {
      appuser_id: id,
      workCarriedOut: 'Annual service',
    });
    const held = Object.fromEntries([...packs].map(([key, pack]) => [key, pack.version]));
    for (const pack of (await client.post('/api/sync/pull', { held })).packs) packs.set(pack.key, pack);
  }
  const owner = { issuer: firm.provider.issuer, subject: person.subject };
  const readPacks = async (): Promise<any[]> => (await client.post('/api/sync/pull', { held: {} })).packs;
  return { job, readPacks, owner, token: await firm.provider.tokenFor(person) };
}

type Attempt = (contender: string, batchSize?: number) => Promise<number>;

interface Task {
  what: string;
  /** One way to do it for each thing that the others may take as a document, such as "a pack". */
  ways: Record<string, (roundTripMs: number) => Attempt>;
}

async function quickestBatchSize(peer: string, attempt: Attempt) {
  const sizes = Object.fromEntries(BATCH_SIZES.map((size) => [size, () => attempt(peer, size)]));
  const ms = await sideBySide(sizes, { runs: TRIAL_RUNS, warmUps: 1 });
  say(`  ${peer}: ${BATCH_SIZES.map((size) => `${formatMs(ms[size]!)} at ${size}`).join(', ')}`);
  return BATCH_SIZES.toSorted((a, b) => ms[a]! - ms[b]!)[0]!;
}

async function compare({ what: task, ways }: Task, roundTripMs: number): Promise<Row[]> {
  const what = `${task}, ${roundTripMs} ms round trip`;
  const others: { beside: string; within: number; run(): Promise<number> }[] = [];
  for (const [document, way] of Object.entries(ways)) {
    say(`${what}, ${document} to a document`);
    const attempt = way(roundTripMs);
    for (const [peer, title] of Object.entries(PEERS)) {
      const size = await quickestBatchSize(peer, attempt);
      const beside = `${title}, ${document} to a document, in batches of ${size.toLocaleString('en-GB')}`;
      others.push({ beside, within: 1, run: () => attempt(peer, size) });
    }
    if (roundTripMs > 0)
      others.push({
        beside: `the floor, ${document} to a document`,
        within: 1.25,
        run: () => attempt('floor'),
      });
  }
  // Ours does the same whatever the others' documents are.
  const ours = Object.values(ways)[0]!(roundTripMs);
  const ms = await sideBySide<string>(
    { ours: () => ours('ours'), ...Object.fromEntries(others.map(({ beside, run }) => [beside, run])) },
    { runs: RUNS },
  );
  return others.map(({ beside, within }) =>
    ratioRow(what, { oursMs: ms.ours!, besideMs: ms[beside]!, beside, within }),
  );
}

export async function syncLibraries() {
  installPeers();
  const peers = (await import('./peers/server.ts')).createPeerServer();
  const built = await Promise.all(
    ['pages/ours.ts', 'pages/floor.ts', 'peers/rxdb.ts', 'peers/pouchdb.ts'].map(buildPage),
  );
  await using firm = await serveFirm(USUAL_FIRM);
  const files = new Map(built.flatMap((page) => [...page]));
  using link = await startLink({ serverPort: Number(new URL(firm.origin).port), files, peers: peers.answer });
  await using browser = benchBrowser(firm.origin, link.port);
  const page = await browser.restart();
  const devTools = await page.context().newCDPSession(page);

  /** Each run has a fresh page and empty storage. */
  async function run(
    contender: string,
    task: 'download' | 'send',
    trial: Partial<Trial>,
    roundTripMs: number,
  ): Promise<any> {
    link.roundTripMs = 0;
    await page.goto('about:blank');
    await devTools.send('Storage.clearDataForOrigin', {
      origin: firm.origin,
      storageTypes: 'indexeddb,local_storage',
    });
    await page.goto(`/bench/${contender}.html`);
    link.roundTripMs = roundTripMs;
    const text = await page.evaluate(
      async ([name, given]) => JSON.stringify(await (window as any).contender[name](given)),
      [task, trial] as const,
    );
    return JSON.parse(text);
  }

  async function downloading({ readPacks, owner, token }: Awaited<ReturnType<typeof engineerHolding>>) {
    const packs = await readPacks();
    const rows = rowsOf(packs);
    async function wayWith(documents: BenchRow[]) {
      const set = `set-${randomUUID()}`;
      await peers.load(set, documents);
      return (roundTripMs: number): Attempt =>
        async (contender, batchSize) => {
          const trial = { name: `run-${randomUUID()}`, set, batchSize, owner, token };
          const got = await run(contender, 'download', trial, roundTripMs);
          const expected = contender === 'ours' ? rows : documents;
          assert.deepEqual(byId(got.rows), expected, `${contender} ended with the wrong rows`);
          return got.ms;
        };
    }
    return {
      what: `First sync of ${rows.length.toLocaleString('en-GB')} rows in ${packs.length} packs`,
      ways: {
        'a row': await wayWith(rows),
        'a pack': await wayWith(byId(packs.map(({ key, data }) => ({ id: key, data })))),
      },
    };
  }

  const { job, owner, token } = await engineerHolding(firm, 1, 5000);
  const sendingAt =
    (roundTripMs: number): Attempt =>
    async (contender, batchSize) => {
      const name = `run-${randomUUID()}`;
      const texts = Array.from(
        { length: COMMENTS },
        (_, index) => `Recharged the expansion vessel. ${name} ${index}`,
      );
      const comments = texts.map((text) => ({ uid: randomUUID(), workReportUid: job.uid, text }));
      const ms = await run(contender, 'send', { name, batchSize, owner, token, comments }, roundTripMs);
      const arrived =
        contender === 'ours'
          ? firm.select('select text from comments where work_report_id = ? and instr(text, ?)', job.id, name)
          : await peers.received(name);
      assert.deepEqual(
        arrived.map((comment: any) => comment.text).toSorted((a, b) => a.localeCompare(b)),
        texts.toSorted((a, b) => a.localeCompare(b)),
        `${contender} sent the wrong comments`,
      );
      return ms;
    };

  // All three are made before any rows are read, because each adds to the list of users.
  const [few, many] = [await engineerHolding(firm, 500, 1), await engineerHolding(firm, 5000, 1000)];
  const tasks: Task[] = [
    await downloading(few),
    await downloading(many),
    { what: `Sending ${COMMENTS} comments`, ways: { 'a comment': sendingAt } },
  ];
  const results: Row[] = [];
  for (const task of tasks)
    for (const roundTripMs of [0, 150]) results.push(...(await compare(task, roundTripMs)));
  return results;
}
