import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { expect, test } from 'vitest';
import { phoneOf } from '../../test/devices.ts';
import { issueAs } from '../../test/documents.ts';
import { startFirm } from '../../test/firm.ts';
import {
  forget,
  livedInHome,
  marked,
  markedHome,
  markedPhoto,
  previewOf,
  tracesIn,
} from '../../test/forgetting.ts';
import { attachFirstParked, usageOf } from '../../test/on-site.ts';
import { operationBy, pushAs, uploadAs, uploadFormOf } from '../../test/operations.ts';
import { NOT_KEPT } from '../features/forgetting/figures.ts';

test('late words and photos are acknowledged, said not to be kept, and never written', async () => {
  const firm = await startFirm();
  const { erin } = firm;
  const home = await livedInHome(firm);
  await forget(firm, home.customer);

  const comment = home.comment();
  const correction = (uid: string) => ({
    ...operationBy(erin, 'edit-comment', { uid, text: marked('late'), from: { text: '' } }),
    label: home.label,
  });
  const late = [
    comment,
    correction(comment.args.uid),
    correction(home.firstComment.args.uid),
    { ...home.comment(), resent: true },
    home.comment({ workReportUid: home.gone.uid }),
    home.comment({ text: { nonsense: marked('invalid') } }),
    home.work('from-a-newer-app', { words: marked('unknown') }),
    home.appliance(),
    home.part('order-part'),
  ];
  const photo = (await uploadAs(erin, home.photo(), await markedPhoto())).body.results;
  for (const result of [...photo, ...(await pushAs(erin, ...late))])
    expect(result).toMatchObject({ outcome: 'applied', reason: NOT_KEPT });
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a late status, part or call-out counts, without its words', async () => {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const home = await markedHome(firm);
  const fan = await admin.create('/api/inventory', { part: 'Fan', stock: 5 });
  await forget(firm, home.customer);

  const callOut = home.callOut();
  const late = [
    home.status('needs-return'),
    { ...home.status('done'), resent: true },
    home.work('use-part', { ...usageOf(fan), part: marked('renamed') }),
    home.part(),
    callOut,
    home.comment({ workReportUid: callOut.args.workReportUid }),
  ];
  expect(await pushAs(erin, ...late)).toMatchObject(late.map(() => ({ outcome: 'applied' })));
  expect((await admin.get(`/api/items/${home.job.id}`)).body[0].status).toBe('done');
  expect((await admin.get(`/api/inventory/${fan.id}`)).body.stock).toBe(4);
  expect((await previewOf(firm, home.customer)).jobs).toBe(2);
  expect((await admin.get(`/api/customer/${home.customer.id}`)).body.lastService).toBeNull();
  expect((await admin.get('/api/notices')).body[1]).toBe(0);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test("of a revoked phone's work only the figures are parked, and the office can still count them", async () => {
  const firm = await startFirm();
  const home = await markedHome(firm);
  const phone = await phoneOf(firm, firm.erin);
  await phone.revoke();
  await forget(firm, home.customer);

  const { results } = (await phone.handIn(home.part(), home.comment())).body;
  expect(results).toMatchObject([{ outcome: 'parked' }, { outcome: 'applied', reason: NOT_KEPT }]);
  await firm.stranger.post(
    '/api/sync/hand-in/upload',
    await uploadFormOf(home.photo(), await markedPhoto()),
    phone.keyHeaders,
  );
  expect((await firm.admin.get('/api/parked')).body).toMatchObject([
    [{ label: { customer: FORGOTTEN_NAME } }],
    1,
  ]);
  expect((await attachFirstParked(firm, home.job.id)).status).toBe(200);
  expect(tracesIn(firm.dataDir)).toEqual([]);
});

test('a late signed document is kept, and refills nothing', async () => {
  const firm = await startFirm();
  const { customer, job } = await markedHome(firm);
  await forget(firm, customer);
  const shell = (await firm.admin.get(`/api/customer/${customer.id}`)).body;

  const issued = await issueAs(firm.erin, { job, customer });
  expect(issued.outcome).toBe('applied');
  expect((await firm.admin.get(`/api/customer/${customer.id}`)).body).toEqual(shell);
  expect((await firm.admin.get('/api/notices')).body[1]).toBe(0);
  expect((await previewOf(firm, customer)).kept).toMatchObject([{ number: issued.number, isParked: false }]);
});

test('a signed document that has to be parked is kept too, whether it came before or after', async () => {
  const firm = await startFirm();
  const { customer, job } = await markedHome(firm);
  const before = await issueAs(firm.femi, { job, customer });
  await forget(firm, customer);
  const after = await issueAs(firm.femi, { job, customer });

  const parked = [before, after].map(({ number }) => ({ number, isParked: true }));
  expect((await forget(firm, customer)).body.kept).toMatchObject(parked);
  expect((await attachFirstParked(firm, job.id)).status).toBe(200);
  expect((await forget(firm, customer)).body.kept).toMatchObject([{ isParked: false }, { isParked: true }]);
});
