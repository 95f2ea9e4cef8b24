import { readFileSync } from 'node:fs';
import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import { QUOTE_STATES } from '@pilotlight/sync-protocol/records/quote';
import { visitSchema } from '@pilotlight/sync-protocol/records/visit';
import { workReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { isTime, sharedMinutes, stretchOn } from '@pilotlight/sync-protocol/rules/clock';
import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { DAYS_TO_REGISTER } from '@pilotlight/sync-protocol/rules/warranty';
import { expect, onTestFinished, test } from 'vitest';
import { filesOnDisk } from '../../test/on-disk.ts';
import { readPdf } from '../../test/pdf-text.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { firmsDebt } from '../features/books/debt.ts';
import { createCustomer } from '../features/customers/commands.ts';
import { customersWithIds } from '../features/customers/queries.ts';
import { officialHolidaysAround } from '../features/holidays/bank-holidays.ts';
import { countFurtherWork } from '../features/quotes/further-work.ts';
import { rotaFor } from '../features/schedule/rota.ts';
import { SYSTEM_ACTOR } from '../platform/access.ts';
import { isNewFolder } from '../store/folder-state.ts';
import { databaseFile, openStore } from '../store/store.ts';
import type { Store } from '../store/store.ts';
import { visits } from '../store/tables/visits.ts';
import { workReports } from '../store/tables/work-reports.ts';
import { uploadFile } from '../store/uploads.ts';
import { runCommand } from '../store/write.ts';
import type { FirmSize } from './firm/size.ts';
import { fillDemoFolder } from './folder.ts';
import { openDemoStore } from './open.ts';

const WEDNESDAY = '2026-07-01';
const clockOn = (day: string) => () => Date.parse(`${day}T07:00Z`);

async function open(dataDir: string, day = WEDNESDAY) {
  const store = await openDemoStore({ dataDir, clock: clockOn(day) });
  onTestFinished(() => store.close());
  return store;
}

async function filled(size: FirmSize) {
  const dataDir = scratchFolder();
  await fillDemoFolder(dataDir, { ...size, clock: clockOn(WEDNESDAY) });
  return open(dataDir);
}

function column({ db }: Store, query: string, ...values: unknown[]) {
  return db.$client
    .prepare(query)
    .pluck()
    .all(...values) as any[];
}

const count = (store: Store, from: string) => column(store, `select count(*) from ${from}`)[0];

const engineersBooked = (store: Store, day: string) =>
  column(store, 'select count(distinct user_id) from visits where date_start = ?', day)[0];

test('an empty folder becomes a firm whose records the API itself would accept', async () => {
  const store = await open(scratchFolder());
  const { db } = store;
  for (const row of customersWithIds(db, column(store, 'select id from customers')))
    expect(row).toMatchObject(customerFields.parse(row));
  for (const row of db.select().from(workReports).all()) workReportFields.parse(row);
  for (const row of db.select().from(visits).all()) visitSchema.parse(row);
  expect(count(store, "customers where phone not like '07700 900___'")).toBe(0);
  expect(count(store, "customers where email != '' and email not like '%@example.com'")).toBe(0);

  expect(count(store, `messages where "to" not like '%example.com'`)).toBe(0);
  expect(column(store, 'select distinct state from messages order by 1')).toEqual([
    'failed',
    'sent',
    'unsure',
  ]);
  expect(column(store, 'select distinct kind from messages')).toHaveLength(6);

  const wanted = [
    'comments',
    'images',
    'reminders',
    'time_off',
    'parts',
    'work_reports where urgent',
    'customers where no_reminders',
  ];
  expect(wanted.filter((from) => count(store, from) === 0)).toEqual([]);
  expect(column(store, 'select distinct kind from documents')).toHaveLength(5);
  const [path] = column(store, "select path from customer_files where description like '%manual'");
  expect((await readPdf(readFileSync(uploadFile(store.dataDir, path)))).pages).toHaveLength(3);
});

test.each([WEDNESDAY, '2027-01-25'])('on %s the demo has something of each kind to try', async (today) => {
  const store = await open(scratchFolder(), today);
  const jobsOn = (day: string) => `visits join users on users.id = user_id
    join work_reports job on job.id = visits.work_report_id where date_start = '${day}'`;
  const toms = (day: string, covers: string) =>
    column(
      store,
      `select customer_id from ${jobsOn(day)} and name = 'Tom Whitaker' and covers = '["${covers}"]'`,
    );
  const serviceRecords = (day: string) =>
    toms(day, 'boiler-service').map((id) =>
      count(store, `documents where kind = 'service-record' and customer_id = ${id}`),
    );
  expect(serviceRecords(today)).toEqual([1]);
  const appliances = "select type || ', ' || flue_type from appliances where customer_id = ?";
  expect(toms(today, 'gas-safety').map((id) => column(store, appliances, id))).toEqual([
    ['Boiler, Room sealed'],
  ]);
  expect(count(store, `${jobsOn(today)} and type_of_work = 'Install'`)).toBe(1);

  const commissioned = column(
    store,
    "select date from documents where kind = 'commissioning-record' order by 1",
  );
  const daysLeft = commissioned.map((date) => DAYS_TO_REGISTER - daysBetween(date, today));
  expect(daysLeft.map((days) => [days >= 0, days >= 7])).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  const waiting = "visits join work_reports job on job.id = work_report_id where job.status = 'needs-return'";
  expect(column(store, `select return_part != '' from ${waiting}`)).toEqual([1]);
  expect(count(store, 'notices')).toBe(0);

  const homesOf = (name: string) =>
    `customers where account_id = (select id from accounts where name = '${name}')`;
  const certified = "and id in (select customer_id from documents where kind = 'gas-safety')";
  expect(
    count(store, `${homesOf('Kirkby Lettings')} and gas_check_due < '${addDays(today, 60)}'`),
  ).toBeGreaterThanOrEqual(12);
  expect(count(store, homesOf('Kirkby Lettings Ltd'))).toBe(1);
  for (const name of ['Kirkby Lettings', 'Temeside Property Management'])
    expect(count(store, `${homesOf(name)} ${certified}`)).toBeGreaterThan(3);

  const namesakes = `call_outs join work_reports job on job.id = work_report_id
    join customers typed on typed.id = customer_id
    join customers known on known.id < typed.id and (known.last_name, known.postcode) = (typed.last_name, typed.postcode)`;
  const [uid] = column(store, `select job.uid from ${namesakes} where not seen`);
  expect(column(store, 'select reference from call_outs')).toEqual([jobReference(uid)]);

  expect(Object.entries(firmsDebt(store.db, store.today())).filter(([, sum]) => sum === 0)).toEqual([]);
  const money = [
    'invoices where number is null',
    'invoice_lines group by invoice_id having count(distinct work_report_id) > 2',
    'allocations group by payment_id having count(*) > 1',
    "payments where kind = 'refund'",
    "payments where kind = 'write-off'",
    'payments where reversed_on not null',
    'payments where doorstep_uid not null',
    "uncharged_jobs where reason = 'plan'",
    'credit_notes',
    'invoice_lines where deposit_line_id not null',
    ...QUOTE_STATES.map((state) => `quotes where state = '${state}'`),
    `quotes where state = 'sent' and valid_until < '${today}'`,
  ];
  expect(money.filter((from) => column(store, `select 1 from ${from}`).length === 0)).toEqual([]);
  expect(countFurtherWork(store.db, { today })).toBe(2);
  expect(count(store, 'printouts')).toBe(0);

  const later = addDays(today, 30);
  await open(store.dataDir, later);
  expect([serviceRecords(later), toms(later, 'gas-safety').length]).toEqual([[1], 1]);
});

test.each([WEDNESDAY, '2026-12-20'])('the diary made on %s is one that a firm could work', async (today) => {
  const dataDir = scratchFolder();
  await fillDemoFolder(dataDir, { customers: 40, jobs: 700, engineers: 3, clock: clockOn(today) });
  const store = await open(dataDir, today);
  const span = { start: addDays(today, -120), end: addDays(today, 14) };
  const rota = rotaFor(store.db, { span, official: officialHolidaysAround(store.db, span) });
  const diary = diaryOf(rota);
  const shown = [today, addDays(today, 1)];

  const faults = rota.visits.flatMap((visit) => {
    const { dateStart: day, slot, durationMinutes } = visit;
    const engineer = rota.engineers.find(({ id }) => id === visit.userId)!;
    const { hours, visits: sameDay } = diary.dayOf(engineer, day);
    const isInHours =
      !isTime(slot) || sharedMinutes(hours, stretchOn(day, slot, durationMinutes)) === durationMinutes;
    return [
      ...diary.warnings(visit, [day]).filter((warning) => warning === 'overlap' || !shown.includes(day)),
      ...(isInHours ? [] : ['out of hours']),
      ...(durationMinutes === 480 && sameDay.length > 1 ? ['beside an install'] : []),
    ].map((fault) => `${engineer.name} ${day} ${slot}: ${fault}`);
  });
  expect(faults).toEqual([]);

  const jobs = 'work_reports left join visits on work_report_id = work_reports.id';
  expect(
    column(
      store,
      `select distinct type_of_work || ' ' || duration_minutes from ${jobs} where user_id order by 1`,
    ),
  ).toEqual(['Install 360', 'Install 480', 'Other 60', 'Repair 90', 'Service 60']);
  expect(count(store, `${jobs} where user_id is null and date_work_end >= '${today}'`)).toBe(3);
  expect(count(store, `${jobs} where type_of_work = 'Install' and date_start > '${today}'`)).toBeGreaterThan(
    0,
  );
  for (const day of shown) {
    const slots = column(store, 'select slot from visits where date_start = ?', day);
    expect(slots).toEqual(expect.arrayContaining(['08:30', 'morning', 'afternoon', '']));
  }
});

test('on whichever later day it starts, every engineer has jobs today, tomorrow and afterwards', async () => {
  const store = await filled({ customers: 8, jobs: 300, engineers: 2 });
  const added = runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
    createCustomer(write, { lastName: 'Added by a visitor' }),
  );
  // The same day, a Saturday, the end of the first diary, the weeks of their holidays, and a year on.
  for (const daysLater of [0, 3, 14, 27, 34, 400]) {
    const today = addDays(WEDNESDAY, daysLater);
    const later = await open(store.dataDir, today);
    expect([0, 1].map((ahead) => engineersBooked(later, addDays(today, ahead)))).toEqual([2, 2]);
    expect(count(later, `visits where date_start > '${addDays(today, 1)}'`)).toBeGreaterThan(10);
  }
  expect(count(store, `work_reports where customer_id = ${added.id}`)).toBe(0);
  expect(count(store, 'work_reports where id not in (select work_report_id from visits)')).toBe(3);
});

test.each([
  { customers: 1, jobs: 1, engineers: 1 },
  { customers: 5, jobs: 0, engineers: 4 },
  { customers: 30, jobs: 6000, engineers: 1 },
])('$customers customers, $jobs jobs and $engineers engineers are made exactly', async (size) => {
  const store = await filled(size);
  expect({
    customers: count(store, 'customers'),
    jobs: count(store, 'work_reports'),
    engineers: count(store, "users where roles like '%engineer%'"),
  }).toEqual(size);
  expect(count(store, '(select 1 from visits group by user_id, date_start having count(*) > 5)')).toBe(0);
});

test('the same size on the same day invents the same firm', async () => {
  const size = { customers: 3, jobs: 40, engineers: 1 };
  const query = `select last_name || address || work_carried_out || date_work_end
    from work_reports join customers on customers.id = customer_id order by work_reports.id`;
  expect(column(await filled(size), query)).toEqual(column(await filled(size), query));
});

test('a demo with no customers never gains invented ones, nor jobs for those that are added', async () => {
  const store = await filled({ customers: 0, jobs: 0, engineers: 3 });
  runCommand(store, { actor: SYSTEM_ACTOR, source: 'import' }, (write) =>
    createCustomer(write, { lastName: 'From a spreadsheet' }),
  );
  const later = await open(store.dataDir, '2026-08-01');
  expect([count(later, 'customers'), count(later, 'work_reports')]).toEqual([1, 0]);
});

test("a real firm's folder, even an empty one, is neither opened as a demo nor filled", async () => {
  const dataDir = scratchFolder();
  openStore({ dataDir }).close();
  const before = readFileSync(databaseFile(dataDir));
  await expect(open(dataDir)).rejects.toThrow('was not made as a demo');
  await expect(fillDemoFolder(dataDir, { customers: 1, jobs: 1, engineers: 1 })).rejects.toThrow(
    'already holds',
  );
  expect(readFileSync(databaseFile(dataDir)).equals(before)).toBe(true);
});

test('a fill that is cut short leaves the folder new, with nothing of it kept', async () => {
  const dataDir = scratchFolder();
  const onProgress = () => {
    throw new Error('cut short');
  };
  const size = { customers: 9, jobs: 9, engineers: 1 };
  await expect(fillDemoFolder(dataDir, { ...size, onProgress })).rejects.toThrow('cut short');
  expect([isNewFolder(dataDir), filesOnDisk(dataDir)]).toEqual([true, []]);
});
