import { randomUUID } from 'node:crypto';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { expect, test } from 'vitest';
import { callOutBy, callOutRows } from '../../test/call-outs.ts';
import { issueAs, jobSheetRecord } from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import { TODAY } from '../../test/open-firm.ts';
import type { Person } from '../../test/open-firm.ts';
import { operationBy, pullerFor, pushAs } from '../../test/operations.ts';

async function packsOf(person: Person, opened: string[] = []) {
  const puller = pullerFor(person);
  await puller.pull({ opened });
  return puller.customers();
}

async function outcomeOf(person: Person, change: Partial<CallOut>) {
  return (await pushAs(person, callOutBy(person, change)))[0];
}

const naming = ({ uid }: { uid: string }) => ({ customerUid: uid, isNewCustomer: false });

test("one operation makes the customer, today's repair and the engineer's visit, however often it is sent", async () => {
  const firm = await startFirm();
  const { erin, admin } = firm;
  const callOut = callOutBy(erin);
  const { workReportUid, visitUid, customerUid } = callOut.args;
  await pushAs(erin, callOut);
  expect(await pushAs(erin, callOut)).toMatchObject([{ outcome: 'applied' }]);

  expect(await packsOf(erin)).toMatchObject([
    {
      customer: { uid: customerUid, lastName: 'Bhatt', postcode: 'LS6 1AB', currentCustomer: true },
      workReports: [
        { uid: workReportUid, typeOfWork: 'Repair', workCarriedOut: 'No heating', dateWorkCarriedOut: TODAY },
      ],
      visits: [{ uid: visitUid, userId: erin.id, dateStart: TODAY, status: 'booked', durationMinutes: 90 }],
    },
  ]);
  expect(callOutRows(firm)).toMatchObject([
    { uid: workReportUid, reference: jobReference(workReportUid), isNewCustomer: true, seen: false },
  ]);
  expect((await admin.get('/api/history?item_id=1')).body[0]).toMatchObject(
    ['call-out', 'visit', 'work report'].map((kind) => ({ kind, userName: 'Erin Evans' })),
  );
});

test('REST still refuses an engineer, and a call-out refuses anyone else', async () => {
  const { erin, admin } = await startFirm();
  await pushAs(erin, callOutBy(erin));
  expect((await erin.post('/api/customer', { lastName: 'Bhatt' })).status).toBe(403);
  expect((await erin.post('/api/items/1', {})).status).toBe(403);
  expect(await outcomeOf(admin, {})).toMatchObject({ outcome: 'parked' });
});

test('a typed name is a new customer, even with all the details of one on record', async () => {
  const { erin, addCustomer } = await startFirm();
  const callOut = callOutBy(erin);
  const known = await addCustomer({ ...callOut.args.customer, serviceCareComments: 'Key safe 1234' });
  await pushAs(erin, callOut);
  expect(await packsOf(erin, [known.uid])).toMatchObject([
    { customer: { uid: callOut.args.customerUid, serviceCareComments: '' } },
  ]);
});

test("a customer on the phone gets the job, and the phone's copy of their details changes nothing", async () => {
  const firm = await startFirm();
  const customer = await firm.addCustomer();
  await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  expect(await outcomeOf(firm.erin, naming(customer))).toMatchObject({ outcome: 'applied' });
  expect(await packsOf(firm.erin)).toMatchObject([
    { customer: { lastName: 'Ashworth', address: '' }, workReports: [{}, {}] },
  ]);
  expect(callOutRows(firm)).toMatchObject([{ isNewCustomer: false }]);
});

test("it opens nobody else's customer, job or visit, and does not say who exists", async () => {
  const firm = await startFirm();
  const { erin, femi, admin } = firm;
  const customer = await firm.addCustomer();
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: femi.id });
  const [visit] = (await admin.get(`/api/appUsers/${job.id}`)).body;

  const [known, unknown] = [
    await outcomeOf(erin, naming(customer)),
    await outcomeOf(erin, naming({ uid: randomUUID() })),
  ];
  expect(known).toMatchObject({ outcome: 'parked', reason: unknown.reason });
  for (const change of [{ customerUid: customer.uid }, { workReportUid: job.uid }, { visitUid: visit.uid }])
    expect(await outcomeOf(erin, change)).toMatchObject({ outcome: 'parked' });

  expect(await packsOf(erin, [customer.uid])).toEqual([]);
  expect((await admin.get('/api/customer')).body[1]).toBe(1);
  expect((await erin.get(`/api/sync/locate/uid/${job.uid}`)).status).toBe(403);
  expect((await erin.get(`/api/sync/locate/uid/${randomUUID()}`)).status).toBe(403);
});

test.each([
  { visited: -92, logged: -3, outcome: 'applied' },
  { visited: -92, logged: -1, outcome: 'parked' },
  { visited: -200, logged: -150, outcome: 'parked' },
])(
  'access that has run out counts if it stood when the call-out was logged, in the last week: %j',
  async (days) => {
    const { erin, addCustomer, addJob } = await startFirm();
    const customer = await addCustomer();
    const dateWorkCarriedOut = addDays(TODAY, days.visited);
    await addJob({ customer_id: customer.id, appuser_id: erin.id, dateWorkCarriedOut });
    const loggedOn = addDays(TODAY, days.logged);
    expect(await outcomeOf(erin, { ...naming(customer), loggedOn })).toMatchObject({ outcome: days.outcome });
  },
);

test('an engineer whom the office has taken off a customer cannot put themselves back', async () => {
  const { erin, admin, addCustomer, addJob } = await startFirm();
  const customer = await addCustomer();
  await addJob({ customer_id: customer.id, appuser_id: erin.id });
  await admin.delete('/api/appUsers/1');
  expect(await outcomeOf(erin, naming(customer))).toMatchObject({ outcome: 'parked' });
});

test.each([
  ['2026-06-30', '2026-06-30'],
  ['2027-07-01', TODAY],
  ['1970-01-01', TODAY],
])('one logged on %s by the phone is dated %s', async (loggedOn, day) => {
  const { erin } = await startFirm();
  await outcomeOf(erin, { loggedOn });
  expect(await packsOf(erin)).toMatchObject([
    { workReports: [{ dateWorkCarriedOut: day }], visits: [{ dateEnd: day }] },
  ]);
});

test('a deleted call-out does not come back when it is sent again, under any id', async () => {
  const firm = await startFirm();
  const callOut = callOutBy(firm.erin);
  await pushAs(firm.erin, callOut);
  expect((await firm.admin.delete('/api/items/1')).status).toBeLessThan(300);
  const again = callOutBy(firm.erin, { workReportUid: callOut.args.workReportUid });
  expect(await pushAs(firm.erin, callOut, again)).toMatchObject([
    { outcome: 'applied' },
    { outcome: 'parked' },
  ]);
  expect([await packsOf(firm.erin), callOutRows(firm)]).toEqual([[], []]);
});

test('rule 10: when the server cannot save it yet, its work waits and other work does not', async () => {
  const firm = await startFirm();
  const { erin } = firm;
  const other = await firm.addJob({ appuser_id: erin.id });
  firm.store.db.$client.exec(`create temp trigger fault before insert on call_outs
    begin select raise(abort, 'A fault'); end`);
  const callOut = callOutBy(erin);
  const comment = (workReportUid: string) =>
    operationBy(erin, 'add-comment', { workReportUid, text: 'Leak' });
  const first = comment(callOut.args.workReportUid);
  const correction = operationBy(erin, 'edit-comment', {
    uid: first.args.uid,
    text: 'No leak',
    from: { text: 'Leak' },
  });
  const second = callOutBy(erin, naming({ uid: callOut.args.customerUid }));
  const results = await pushAs(erin, callOut, first, correction, second, comment(other.uid));
  expect(results.map(({ outcome }: any) => outcome)).toEqual(['retry', 'retry', 'retry', 'retry', 'applied']);
});

test('a document follows its call-out when the office has moved that and deleted the duplicate customer', async () => {
  const { erin, admin, addCustomer } = await startFirm();
  const known = await addCustomer();
  const { args, ...callOut } = callOutBy(erin);
  await pushAs(erin, { ...callOut, args });
  await admin.put('/api/items/1', { customer_id: known.id });
  await admin.delete('/api/customer/2');

  const record = { ...jobSheetRecord(), jobNumber: 0, jobReference: jobReference(args.workReportUid) };
  await issueAs(erin, { job: { uid: args.workReportUid }, customer: { uid: args.customerUid }, record });
  expect(await packsOf(erin)).toMatchObject([
    { customer: { id: known.id }, documents: [{ workReportId: 1 }] },
  ]);
});

test('the office finds the job by its reference, however that is typed', async () => {
  const { erin, admin, addJob } = await startFirm();
  await addJob();
  const workReportUid = '00000000-0000-4000-8000-00004500110a';
  await outcomeOf(erin, { workReportUid });
  expect(jobReference(workReportUid)).toBe('CO-012G-048A');
  const found = async (typed: string) => {
    const text = encodeURIComponent(typed);
    const [{ jobs }, [listed]] = [
      (await admin.get(`/api/search?q=${text}`)).body,
      (await admin.get(`/api/items?quicksearch=${text}`)).body,
    ];
    return [jobs, listed].map((rows) => rows.map(({ id }: any) => id));
  };
  for (const typed of ['CO-012G-048A', 'co ol2g o48a', 'OI2G048A', 'Job C0-012G-048A'])
    expect(await found(typed)).toEqual([[2], [2]]);
  expect(await found('CO-012G-048B')).toEqual([[], []]);
});
