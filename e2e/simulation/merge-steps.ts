import { mergesIn, uidNow } from './merges.ts';
import { any, call } from './office-call.ts';
import type { Row } from './rows.ts';
import { demand, demandSame } from './world.ts';
import type { World } from './world.ts';

const ON_JOBS = ['visits', 'comments', 'images', 'part_uses', 'part_orders', 'doorstep_payments'];
const OWNED = ['work_reports', 'documents', 'customer_files', 'reminders', 'appliances'];

/** All that the two have, and the work on their jobs, row for row. An appliance on both records may become one. */
function holdingsOf({ server: { rows } }: World, ids: number[]) {
  const theirs = 'customer_id in (?, ?)';
  const owned = OWNED.map((table) => rows.all(`select uid from ${table} where ${theirs}`, ...ids));
  const onJobs = ON_JOBS.map((table) =>
    rows.all(
      `select * from ${table} where work_report_id in (select id from work_reports where ${theirs}) order by id`,
      ...ids,
    ),
  );
  return { uids: owned.flat().map(({ uid }): string => uid), onJobs };
}

const signed = ({ server }: World): Row[] =>
  server.rows.all('select uid, number, record, path from documents order by id');

/** Either may have been forgotten, and the merge is then refused. */
export async function mergeCustomers(world: World, gone = any(world, 'customers')): Promise<void> {
  const { rows } = world.server;
  const kept = any(world, `customers where id <> ${gone.id}`);
  const [before, documents] = [holdingsOf(world, [kept.id, gone.id]), signed(world)];
  const { status } = await call(
    world,
    `POST /api/customer/${gone.id}/merge`,
    { into: kept.id },
    'customers merged',
  );
  if (status !== 200) return;

  const what = `Merging customer ${gone.id} into ${kept.id}`;
  const leads = !rows.byId('customers', gone.id) && uidNow(mergesIn(rows), gone.uid) === kept.uid;
  demand(leads, 'never lost', () => `${what} left no way from one to the other`);
  const after = holdingsOf(world, [kept.id, kept.id]);
  const expected = [...new Set(before.uids.map((uid) => uidNow(mergesIn(rows), uid)))];
  demandSame([after.uids.toSorted(), after.onJobs], [expected.toSorted(), before.onJobs], what);
  demandSame(signed(world), documents, what);
  if (expected.length < before.uids.length) world.count('appliances merged');
}

/** No change to an account may alter an issued document. */
const leavingDocuments = (step: (world: World, name: string) => unknown) => async (world: World) => {
  const documents = signed(world);
  await step(world, `Agent ${world.timeline.now}`);
  demandSame(signed(world), documents, 'A change to an account');
};

function mergeAccounts(world: World): unknown {
  const gone = any(world, 'accounts');
  const into = any(world, `accounts where id <> ${gone.id}`).id;
  return gone.uid && call(world, `POST /api/accounts/${gone.id}/merge`, { into }, 'accounts merged');
}

export const ACCOUNT_STEPS = [
  leavingDocuments((w, name) =>
    call(w, `PUT /api/accounts/${any(w, 'accounts').id}`, { name }, 'account edited'),
  ),
  leavingDocuments((w, landlordName) =>
    call(w, `PUT /api/customer/${any(w, 'customers').id}`, { landlordName }),
  ),
  leavingDocuments(mergeAccounts),
];
