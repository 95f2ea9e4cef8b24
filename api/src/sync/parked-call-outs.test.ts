import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { expect, test } from 'vitest';
import { callOutBy, callOutRows } from '../../test/call-outs.ts';
import { issueAs, jobSheetRecord } from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import { TODAY } from '../../test/open-firm.ts';
import { operationBy, pullerFor, pushAs, uploadAs } from '../../test/operations.ts';
import { picture } from '../../test/pictures.ts';

const YESTERDAY = addDays(TODAY, -1);

/** Erin logged it last night and finished after midnight. It arrives with call-outs turned off. */
async function parkedCallOut() {
  const firm = await startFirm();
  const { admin, erin } = firm;
  await admin.put('/api/settings', { callOutsAllowed: false });
  const callOut = callOutBy(erin, { loggedOn: YESTERDAY });
  const { workReportUid, visitUid, customerUid } = callOut.args;
  const comment = (text: string, by = erin) => operationBy(by, 'add-comment', { workReportUid, text });
  const tap = (status: string, from: string) =>
    operationBy(erin, 'set-visit-status', {
      uid: visitUid,
      workReportUid,
      status,
      setOn: TODAY,
      from: { status: from, dateStart: YESTERDAY },
    });
  const issue = () =>
    issueAs(erin, {
      job: { uid: workReportUid },
      customer: { uid: customerUid },
      record: { ...jobSheetRecord(), jobNumber: 0, jobReference: jobReference(workReportUid) },
    });
  const first = comment('Fan siezed');
  const correction = { uid: first.args.uid, text: 'Fan seized', from: { text: 'Fan siezed' } };
  await pushAs(erin, callOut, first, operationBy(erin, 'edit-comment', correction), tap('on-site', 'booked'));
  const image = operationBy(erin, 'add-image', { workReportUid, description: 'Fan', fileName: 'fan.jpg' });
  await uploadAs(erin, image, await picture());
  await issue();
  firm.setTime(`${TODAY}T10:00:00Z`);

  const puller = pullerFor(erin);
  return {
    ...callOut.args,
    firm,
    comment,
    tap,
    issue,
    waiting: async () => (await admin.get('/api/parked')).body[0].toReversed(),
    onPhone: () => puller.pull().then(puller.customers),
  };
}

test('with call-outs turned off it is parked with all its work, in order, and makes nothing', async () => {
  const { firm, waiting, onPhone, workReportUid } = await parkedCallOut();
  const [callOut, ...work] = (await firm.admin.get('/api/parked/6/same-job')).body;
  expect(callOut).toMatchObject({
    title: `Call-out ${jobReference(workReportUid)}`,
    text: 'Bhatt, 2 Kiln Row, ls61ab, 07700 900456\nNo heating',
    reason: 'Call-outs are turned off in Settings.',
    callOutFor: { isOnRecord: false },
  });
  expect(work).toMatchObject([2, 3, 4, 5, 6].map((id) => ({ id, callOutFor: null })));
  expect(work[0].reason).toBe(`It waits for ${callOut.title}, which is parked too.`);
  expect([(await waiting()).length, await onPhone()]).toEqual([6, []]);
});

test('accepting it makes the job as it was logged, with its work, once', async () => {
  const { firm, waiting, onPhone, comment, workReportUid, visitUid } = await parkedCallOut();
  const { admin, erin } = firm;
  expect((await admin.post('/api/parked/2/accept')).status).toBe(409);
  expect((await admin.post('/api/parked/1/accept')).body).toEqual({
    workReportId: 1,
    attached: [1, 2, 3, 4, 5, 6],
    left: 0,
  });
  expect((await admin.post('/api/parked/1/accept')).status).toBe(409);
  await pushAs(erin, comment('Later'));

  expect(await waiting()).toEqual([]);
  expect(await onPhone()).toMatchObject([
    {
      workReports: [{ uid: workReportUid, dateWorkCarriedOut: YESTERDAY }],
      visits: [{ uid: visitUid, dateStart: YESTERDAY, status: 'on-site' }],
      comments: [{ text: 'Fan seized', authorId: erin.id }, { text: 'Later' }],
      images: [{ description: 'Fan' }],
      documents: [{ workReportId: 1 }],
    },
  ]);
  expect(callOutRows(firm)).toMatchObject([{ authorId: erin.id, isNewCustomer: true, seen: false }]);
  expect((await admin.get('/api/history?item_id=1')).body[0].at(-1)).toMatchObject({
    userName: 'Erin Evans',
    attachedByName: 'Olive Office',
  });
});

test.each([
  ['has her visit', true],
  ['has no visit of hers', false],
])(
  'attached to a job that %s, it keeps its words and reference, and later work follows it',
  async (_, isHers) => {
    const { firm, waiting, onPhone, comment, tap, issue, workReportUid } = await parkedCallOut();
    const { admin, erin, femi } = firm;
    const job = await firm.addJob({ dateWorkCarriedOut: YESTERDAY, ...(isHers && { appuser_id: erin.id }) });
    await admin.post('/api/parked/1/attach', { workReportId: job.id, alongWith: [2, 4, 5, 6] });
    await pushAs(erin, comment('Later'), tap('done', 'on-site'));
    await issue();

    expect(await waiting()).toEqual([]);
    expect(await onPhone()).toMatchObject([
      {
        customer: { lastName: 'Ashworth' },
        workReports: [{ uid: job.uid, status: 'done' }],
        visits: [{ dateStart: YESTERDAY, status: 'done' }],
        comments: [{ text: expect.stringMatching(/^Call-out: Bhatt.*\nNo heating$/) }, {}, { text: 'Later' }],
        images: [{}],
        documents: [{}, {}],
      },
    ]);
    expect(callOutRows(firm)).toMatchObject([{ uid: workReportUid, workReportId: job.id, seen: true }]);
    expect((await admin.get(`/api/search?q=${jobReference(workReportUid)}`)).body.jobs).toMatchObject([
      { id: job.id },
    ]);
    expect((await erin.get(`/api/sync/locate/uid/${workReportUid}`)).body).toMatchObject({
      workReportUid: job.uid,
    });
    expect(await pushAs(femi, comment('Not mine', femi))).toMatchObject([{ outcome: 'parked' }]);
  },
);

test('the office is told whom it really names, and a customer deleted meanwhile is made again', async () => {
  const { admin, erin, addCustomer } = await startFirm();
  const [other, gone] = [await addCustomer({ title: 'Mrs', address: '1 Mill Lane' }), await addCustomer()];
  await admin.delete(`/api/customer/${gone.id}`);
  await pushAs(
    erin,
    callOutBy(erin, { customerUid: other.uid }),
    callOutBy(erin, { customerUid: gone.uid, isNewCustomer: false }),
  );
  expect((await admin.get('/api/parked')).body[0]).toMatchObject([
    { callOutFor: { customer: 'Bhatt, 2 Kiln Row, ls61ab', isOnRecord: false } },
    { callOutFor: { customer: 'Mrs Ashworth, 1 Mill Lane', isOnRecord: true } },
  ]);
  await admin.post('/api/parked/2/accept');
  const puller = pullerFor(erin);
  await puller.pull();
  expect(puller.names()).toEqual(['Bhatt']);
});

test('two parked call-outs for one new customer share them, whichever is accepted first', async () => {
  const { firm, customerUid, onPhone } = await parkedCallOut();
  await pushAs(firm.erin, callOutBy(firm.erin, { customerUid, isNewCustomer: false }));
  expect((await firm.admin.post('/api/parked/7/accept')).body.attached).toEqual([7]);
  await firm.admin.post('/api/parked/1/accept');
  expect(await onPhone()).toMatchObject([{ workReports: [{}, {}] }]);
});
