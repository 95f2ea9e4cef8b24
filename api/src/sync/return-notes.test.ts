import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import { NO_RETURN_NOTE } from '@pilotlight/sync-protocol/rules/return-note';
import { openPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { expect, test } from 'vitest';
import { attachFirstParked, jobOnSite } from '../../test/on-site.ts';
import { TODAY } from '../../test/open-firm.ts';
import { operationBy, pullerFor, pushAs } from '../../test/operations.ts';
import { startPlanning } from '../../test/planning.ts';

const FAN = { returnReason: 'The fan has seized', returnPart: 'Fan assembly', returnMinutes: 90 };
const FLUE = { returnReason: 'The flue too', returnPart: '', returnMinutes: null };
const FRIDAY = '2026-07-03';

async function erinsVisit() {
  const firm = await startPlanning();
  const onSite = await jobOnSite(firm);
  const { job, visit } = onSite;
  let from = 'booked';
  async function tap(status: string, returnNote?: object, version = 2) {
    const args = { uid: visit.uid, workReportUid: job.uid, status, returnNote, setOn: TODAY };
    const operation = operationBy(firm.erin, 'set-visit-status', {
      ...args,
      from: { status: from, dateStart: TODAY },
    });
    from = status;
    const [result] = await pushAs(firm.erin, { ...operation, version });
    return { ...result, args: operation.args };
  }
  return {
    ...onSite,
    firm,
    tap,
    edit: (fields: object) => firm.admin.put(`/api/appUsers/${visit.id}`, fields),
  };
}

type Scene = Awaited<ReturnType<typeof erinsVisit>>;

test('after every tap, the note that the phone showed is the one that the server holds', async () => {
  const { firm, tap, visits } = await erinsVisit();
  const phone = pullerFor(firm.erin);
  const steps: [string, object | undefined, object][] = [
    ['on-site', FAN, NO_RETURN_NOTE],
    ['needs-return', FAN, FAN],
    ['needs-return', undefined, FAN],
    ['needs-return', FLUE, FLUE],
    ['no-access', FAN, NO_RETURN_NOTE],
    ['needs-return', undefined, NO_RETURN_NOTE],
    ['needs-return', FAN, FAN],
    ['done', undefined, NO_RETURN_NOTE],
  ];
  for (const [status, said, held] of steps) {
    await phone.pull();
    const before = openPack({ key: 'customer:', version: '', data: phone.customers()[0] }).data;
    const { args } = await tap(status, said);
    const shown = setVisitStatusOperation.overlay.customer!(
      before as never,
      args as never,
      { authorId: firm.erin.id } as never,
    );
    expect([shown.visits, await visits()]).toMatchObject([[{ status, ...held }], [{ status, ...held }]]);
  }
});

test('version 1 carries no note, and repeating the status there keeps the one that was given', async () => {
  const { tap, visits } = await erinsVisit();
  await tap('needs-return', FAN);
  expect(await tap('needs-return', FLUE, 1)).toMatchObject({ outcome: 'applied' });
  expect(await visits()).toMatchObject([FAN]);
});

test.each<[string, (scene: Scene) => Promise<unknown>]>([
  ['sets another status', ({ edit }) => edit({ status: 'done' })],
  ['puts the visit off', ({ edit }) => edit({ dateStart: FRIDAY, dateEnd: FRIDAY })],
  [
    'puts the job off',
    ({ firm, job }) =>
      firm.admin.put(`/api/items/${job.id}`, { dateWorkCarriedOut: FRIDAY, dateWorkEnd: FRIDAY }),
  ],
])('the note goes when the office %s', async (_, change) => {
  const scene = await erinsVisit();
  await scene.tap('needs-return', FAN);
  await change(scene);
  expect(await scene.visits()).toMatchObject([NO_RETURN_NOTE]);
});

test('it stays when the office books the return, or sends the visit back with other words in it', async () => {
  const { firm, job, tap, edit, visits } = await erinsVisit();
  await tap('needs-return', FAN);
  await edit({ ...(await visits())[0], ...FLUE, slot: 'morning' });
  await firm.admin.create('/api/appUsers', { item_id: job.id, appuser_id: firm.erin.id, dateStart: FRIDAY });
  expect(await visits()).toMatchObject([{ ...FAN, slot: 'morning' }, NO_RETURN_NOTE]);
});

test('undoing a move on the schedule brings it back', async () => {
  const { firm, job, tap, visits } = await erinsVisit();
  await tap('needs-return', FAN);
  const moved = await firm.move({ ...(await firm.visitOf(job)), dateStart: FRIDAY, dateEnd: FRIDAY });
  expect(await visits()).toMatchObject([NO_RETURN_NOTE]);
  await firm.undo(moved);
  expect(await visits()).toMatchObject([{ status: 'needs-return', ...FAN }]);
});

test.each(['before', 'after'])(
  'said %s a handover, it is on the visit of the engineer who said it',
  async (when) => {
    const { firm, tap, edit, visits } = await erinsVisit();
    if (when === 'before') await tap('needs-return', FAN);
    await edit({ appuser_id: firm.femi.id });
    if (when === 'after') await tap('needs-return', FAN);
    expect((await visits()).toSorted((a: any, b: any) => a.name.localeCompare(b.name))).toMatchObject([
      { name: 'Erin Evans', status: 'needs-return', ...FAN },
      { name: 'Femi Falade', status: 'booked', ...NO_RETURN_NOTE },
    ]);
  },
);

test('parked, it can be read by the office, and goes with the status to the job that it is attached to', async () => {
  const { firm, job, tap } = await erinsVisit();
  await firm.admin.delete(`/api/items/${job.id}`);
  await tap('needs-return', FAN);
  const [[parked]] = (await firm.admin.get('/api/parked')).body;
  expect(parked.text).toContain('The fan has seized · Part: Fan assembly · Needs 1h 30m');
  const other = await firm.addJob();
  await attachFirstParked(firm, other.id);
  expect(await firm.visitsNow(other)).toMatchObject([{ status: 'needs-return', ...FAN }]);
});

test('history has one entry for the status and its note, and keeps the words once they are cleared', async () => {
  const { firm, job, tap, edit } = await erinsVisit();
  await tap('needs-return', FLUE);
  await edit({ status: 'done' });
  const [entries] = (await firm.admin.get(`/api/history?item_id=${job.id}`)).body;
  expect(entries.filter(({ kind, action }: any) => kind === 'visit' && action === 'changed')).toMatchObject([
    {
      userName: 'Olive Office',
      changes: [{ to: 'done' }, { field: 'returnReason', from: FLUE.returnReason, to: '' }],
    },
    {
      userName: 'Erin Evans',
      changes: [{ to: 'needs-return' }, { field: 'returnReason', to: FLUE.returnReason }],
    },
  ]);
});
