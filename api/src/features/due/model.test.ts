import { afterAll, expect, test } from 'vitest';
import { applianceCheck, gasSafetyRecord, issueAs } from '../../../test/documents.ts';
import { dueRows, gasDeadline, shift } from '../../../test/due-model.ts';
import type { GasRecord, Home, Job, Subject } from '../../../test/due-model.ts';
import { dayOf, dueRowsOf } from '../../../test/due.ts';
import { openFirm, TODAY } from '../../../test/open-firm.ts';
import { seededDice } from '../../demo/firm/dice.ts';
import type { Dice } from '../../demo/firm/dice.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin, erin } = firm;

const SEEDS = 12;
const STEPS = 45;
const KINDS = ['boiler-service', 'fire-service', 'gas-safety'];
const WORDS = ['Boiler service', 'Fire service', 'Gas safety check', 'Service the gas fire in the lounge'];

interface Story {
  dice: Dice;
  home: Home;
  today: string;
  step: number;
}

async function put(url: string, body: object) {
  expect((await admin.put(url, body)).status).toBe(200);
}

async function addHome(dice: Dice): Promise<Home> {
  const [lastService, lastFireService] = [0, 1].map(() => shift(TODAY, { days: -dice.between(200, 500) }));
  const firstDeadline = shift(TODAY, { days: dice.between(-20, 120) });
  const { id, uid } = await firm.addCustomer({ lastService, lastFireService, gasCheckDue: firstDeadline });
  const subjects: Subject[] = [];
  for (const [kind, type, typed] of [
    ['boiler-service', 'Boiler', lastService!],
    ['fire-service', 'Fire', lastFireService!],
  ] as const) {
    const count = dice.between(0, 2);
    if (count === 0) subjects.push({ kind, applianceId: null, typed, typedAt: -1 });
    for (let added = 0; added < count; added++) {
      const appliance = await admin.create('/api/appliances', { customer_id: id, type });
      subjects.push({ kind, applianceId: appliance.id, typed, typedAt: -1 });
    }
  }
  return { id, uid, subjects, jobs: [], firstDeadline, records: [] };
}

async function book({ dice, home, today }: Story) {
  const covers = KINDS.filter(() => dice.chance(0.6));
  const covered = home.subjects.filter(({ kind }) => covers.includes(kind));
  const some = covered.filter(({ applianceId }) => applianceId && dice.chance(0.4));
  const only = some.length > 0 ? [...some, ...covered.filter(({ applianceId }) => !applianceId)] : [];
  const day = shift(today, { days: dice.between(-10, 20) });
  const { id, uid } = await firm.addJob({
    customer_id: home.id,
    appuser_id: erin.id,
    typeOfWork: 'Service',
    workCarriedOut: dice.pick(WORDS),
    dateWorkCarriedOut: day,
    covers,
    appliance_ids: some.map(({ applianceId }) => applianceId),
  });
  const [visit] = (await admin.get(`/api/appUsers/${id}`)).body;
  home.jobs.push({ id, uid, visitId: visit.id, covers, only, day, status: 'booked' });
}

async function setStatus({ today, step }: Story, job: Job, status: Job['status']) {
  if (job.status === status) return;
  await put(`/api/appUsers/${job.visitId}`, { status });
  job.status = status;
  job.finished = status === 'done' ? { on: job.day < today ? job.day : today, at: step } : undefined;
}

async function issue({ dice, home, today }: Story, job: Job, voided?: GasRecord) {
  const date = shift(today, { days: -dice.between(0, 4) });
  const complete = dice.chance(0.8);
  const deadline = voided?.deadline ?? gasDeadline(home);
  const appliances = [
    applianceCheck(),
    applianceCheck({ landlordOwned: 'yes', inspected: complete ? 'yes' : 'no' }),
  ];
  const replaces = voided ? { uid: voided.uid, reason: 'A slip' } : null;
  const record = { ...gasSafetyRecord({ deadline, appliances }), date, replaces };
  const { uid, outcome } = await issueAs(erin, { job, customer: home, record });
  expect(outcome).toBe('applied');
  const issued = { uid, job, date, deadline, complete, isVoid: false };
  if (voided) home.records[home.records.indexOf(voided)] = issued;
  else home.records.push(issued);
}

const validRecord = ({ dice, home }: Story) => {
  const valid = home.records.filter(({ isVoid }) => !isVoid);
  return valid.length > 0 ? dice.pick(valid) : undefined;
};

const ACTS: Record<string, (story: Story, job: Job) => unknown> = {
  book,
  reword: ({ dice }, job) => put(`/api/items/${job.id}`, { workCarriedOut: dice.pick(WORDS) }),
  async move({ dice, today }, job) {
    const day = shift(today, { days: job.finished ? -dice.between(1, 30) : dice.between(0, 30) });
    await put(`/api/appUsers/${job.visitId}`, { dateStart: day, dateEnd: day });
    if (job.finished && day !== job.day) job.finished.on = day;
    if (job.status === 'needs-return' && day > job.day) job.status = 'booked';
    job.day = day;
  },
  finish: (story, job) => setStatus(story, job, 'done'),
  'finish too': (story, job) => setStatus(story, job, 'done'),
  undo: (story, job) => setStatus(story, job, story.dice.pick(['booked', 'needs-return'] as const)),
  async 'make a repair'(_story, job) {
    await put(`/api/items/${job.id}`, { typeOfWork: 'Repair' });
    job.covers = [];
  },
  async delete({ home }, job) {
    const hasRecord = home.records.some((record) => record.job === job);
    expect((await admin.delete(`/api/items/${job.id}`)).status).toBe(hasRecord ? 409 : 204);
    if (!hasRecord) home.jobs.splice(home.jobs.indexOf(job), 1);
  },
  async 'type a date'({ dice, home, today, step }) {
    const subject = dice.pick(home.subjects);
    // No job is this old, so it always differs from a date that a job set.
    const typed = shift(today, { days: -60 - step - dice.between(0, 100) });
    const isAlone = home.subjects.filter(({ kind }) => kind === subject.kind).length === 1;
    const field = subject.kind === 'fire-service' ? 'lastFireService' : 'lastService';
    if (isAlone) await put(`/api/customer/${home.id}`, { [field]: typed });
    else await put(`/api/appliances/${subject.applianceId}`, { lastServiced: typed });
    Object.assign(subject, { typed, typedAt: step });
  },
  issue: (story, job) => issue(story, job),
  async replace(story) {
    const voided = validRecord(story);
    if (voided) await issue(story, voided.job, voided);
  },
  async withdraw(story) {
    const record = validRecord(story);
    if (!record) return;
    const [listed] = (await admin.get(`/api/jobsheets?customer_id=${story.home.id}`)).body;
    const { id } = listed.find(({ uid }: GasRecord) => uid === record.uid);
    expect((await admin.post(`/api/documents/${id}/void`, { reason: 'The wrong home' })).status).toBe(200);
    record.isVoid = true;
  },
  wait(story) {
    story.today = shift(story.today, { days: story.dice.between(1, 6) });
    firm.setTime(`${story.today}T09:00:00Z`);
  },
};

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'seed %i: the due list equals the model',
  async (seed) => {
    const dice = seededDice(`due ${seed}`);
    firm.setTime(`${TODAY}T09:00:00Z`);
    const home = await addHome(dice);
    const story = { dice, home, today: TODAY, step: 0 };
    const done: string[] = [];
    for (; story.step < STEPS; story.step++) {
      const act = home.jobs.length > 0 ? dice.pick(Object.keys(ACTS)) : 'book';
      await (act === 'book' ? book(story) : ACTS[act]!(story, dice.pick(home.jobs)));
      done.push(act);
      const rows = (await dueRowsOf(firm, home.id)).map((row: any) =>
        [row.kind, row.appliance_id, dayOf(row.dueDate), row.bookedJobId, dayOf(row.bookedFor)].join(' '),
      );
      expect(rows.toSorted(), `after ${done.join(', ')}`).toEqual(dueRows(home, story.today).toSorted());
    }
  },
);
