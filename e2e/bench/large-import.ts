// Imports, exports and backs up a large firm, by the command line and by REST, and fails if a promise is broken.
// node e2e/bench/large-import.ts [cli|rest] [customers]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempDisposableSync, openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_ENGINEERS } from '../../api/src/demo/people.ts';
import { demoAccessToken } from '../../api/test/demo-sign-in.ts';
import { freePort } from '../../api/test/free-port.ts';
import { workbookOf } from '../../api/test/workbook.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';
import { asCsv, customerRows, jobRows } from './large-files.ts';

const MOST_MB = 400;
const MAIN = builtModule('main');

// The operating system's own high-water mark for the whole process, so it includes every worker thread.
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

const [only, customersText = '100000'] = process.argv.slice(2);
const customers = Number(customersText);
const jobs = customers * 6;
using folder = mkdtempDisposableSync(path.join(tmpdir(), 'pilotlight-'));
const inFolder = (name: string) => path.join(folder.path, name);
const secondsSince = (start: number) => Number(((performance.now() - start) / 1000).toFixed(1));

function start(env: Record<string, string>, ...args: string[]) {
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, MAIN, ...args], { cwd: folder.path, env });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([output, errors, [status]]) => {
      assert.equal(status, 0, errors);
      return { output, peakMb: Math.round(Number(/^peak (\d+)/m.exec(output)?.[1]) / 1024) };
    },
  );
  return { child, ended };
}

async function newFirm(name: string) {
  const env = { DATA_DIR: inFolder(name), PORT: String(await freePort()) };
  await start(env, 'demo-data', '--customers', '0').ended;
  return env;
}

async function byCommandLine() {
  const env = await newFirm('cli');
  const steps = [
    [`${customers} created`, 'import', 'customers', 'customers.csv'],
    [`${jobs} created`, 'import', 'jobs', 'jobs.csv'],
    [`jobs.csv: ${jobs.toLocaleString('en-GB')} rows`, 'export', 'export'],
    [`0 created, 0 updated, ${jobs} unchanged`, 'import', 'jobs', 'export/jobs.csv'],
    ['', 'backup', 'backups'],
    [`${customers} created`, 'import', 'customers', 'more-customers.xlsx'],
  ];
  for (const [expected = '', ...args] of steps) {
    const began = performance.now();
    const { output, peakMb } = await start(env, ...args).ended;
    console.log(`${args.join(' ')}: ${secondsSince(began)} s, peak ${peakMb} MB`);
    assert.ok(output.includes(expected), output);
    assert.ok(peakMb < MOST_MB);
  }
}

/** Not by `fetch`, which gives up on a reply after five minutes, and a slow machine can need longer. */
async function signIn(origin: string, subject: string) {
  const authorization = `Bearer ${await demoAccessToken(origin, subject)}`;
  return async (url: string, body?: object) => {
    const content = body instanceof FormData ? new Response(body) : body && Response.json(body);
    const headers = { authorization, ...Object.fromEntries(content?.headers ?? []) };
    const sent = request(origin + url, { method: body ? 'POST' : 'GET', headers });
    const [[response]] = await Promise.all([once(sent, 'response'), pipeline(content?.body ?? [], sent)]);
    return { status: response.statusCode, body: (await json(response)) as any };
  };
}

type Caller = Awaited<ReturnType<typeof signIn>>;

/** Sends comments one after another until told to stop, each again and again until it is acknowledged. */
async function keepCommenting(engineer: Caller, workReportUid: string, isOver: () => boolean) {
  const sent = { texts: [] as string[], refusals: 0, longestWaitS: 0 };
  while (!isOver()) {
    const [uid, began] = [randomUUID(), performance.now()];
    const label = { customer: 'Today', address: '', date: '2026-01-01' };
    const args = { uid, workReportUid, text: uid };
    const operation = {
      id: randomUUID(),
      name: 'add-comment',
      version: 1,
      author: 'engineer-1',
      label,
      records: [uid],
      args,
    };
    for (;;) {
      const { status } = await engineer('/api/sync/push', { operations: [operation] });
      await sleep(500);
      if (status === 200) break;
      assert.equal(status, 503);
      sent.refusals += 1;
    }
    sent.texts.push(uid);
    sent.longestWaitS = Math.max(sent.longestWaitS, secondsSince(began));
  }
  return sent;
}

async function keepPulling(engineer: Caller, isOver: () => boolean) {
  const timesMs = [];
  while (!isOver()) {
    const began = performance.now();
    assert.equal((await engineer('/api/sync/pull', { held: {} })).status, 200);
    timesMs.push(Math.round(performance.now() - began));
    await sleep(100);
  }
  timesMs.sort((a, b) => a - b);
  return `${timesMs.length} pulls, median ${timesMs[timesMs.length >> 1]} ms, slowest ${timesMs.at(-1)} ms`;
}

async function importWhileSyncing(origin: string) {
  const [admin, engineer] = [await signIn(origin, 'admin'), await signIn(origin, 'engineer-1')];
  const userId = (await engineer('/api/me')).body.id;
  const post = async (kind: string, file: Blob) => {
    const form = new FormData();
    form.set('file', file, 'list');
    return (await admin(`/api/import/${kind}`, form)).body;
  };
  // Its ids are beyond those in the large files.
  await post('customers', new Blob(['ID,Surname\n90000001,Today']));
  await post('jobs', new Blob(['Job No,Customer ID\n90000001,90000001']));
  await admin('/api/appUsers', { item_id: 90_000_001, appuser_id: userId });
  const readJob = async () => (await admin('/api/items/90000001')).body[0];
  const texts = [];

  const files = [
    ['customers', 'customers.csv', customers],
    ['jobs', 'jobs.csv', jobs],
    ['customers', 'more-customers.xlsx', customers],
  ] as const;
  for (const [kind, name, count] of files) {
    const { uid } = await readJob();
    const file = await openAsBlob(inFolder(name));
    const began = performance.now();
    let took = 0;
    const [reply, pulls, sent] = await Promise.all([
      post(kind, file).finally(() => (took = secondsSince(began))),
      keepPulling(engineer, () => took > 0),
      keepCommenting(engineer, uid, () => took > 0),
    ]);
    console.log(
      `POST ${name}: ${took} s; ${pulls}; ${sent.refusals} pushes got 503, and waited ${sent.longestWaitS} s at most`,
    );
    assert.equal(reply.created, count, JSON.stringify(reply));
    texts.push(...sent.texts);
    assert.deepEqual((await readJob()).engComments.split('\n\n'), texts, 'Each comment lands once');
  }
}

async function byRest() {
  const env = await newFirm('rest');
  const origin = `http://localhost:${env.PORT}`;
  const { child, ended } = start(env, 'serve');
  try {
    while (child.exitCode === null && !(await fetch(`${origin}/api/health`).catch(() => null)))
      await sleep(200);
    await importWhileSyncing(origin);
  } finally {
    child.kill();
  }
  const { peakMb } = await ended;
  console.log(`The server's peak: ${peakMb} MB`);
  assert.ok(peakMb < MOST_MB);
}

const engineers = DEMO_ENGINEERS.map(({ name }) => name);
const moreCustomers = customerRows(customers, { firstId: customers + 1, typed: true });
await writeFile(inFolder('customers.csv'), asCsv(customerRows(customers)));
await writeFile(inFolder('jobs.csv'), asCsv(jobRows(jobs, { customers, engineers })));
await writeFile(inFolder('more-customers.xlsx'), workbookOf([{ rows: moreCustomers }]));
if (only !== 'rest') await byCommandLine();
if (only !== 'cli') await byRest();
