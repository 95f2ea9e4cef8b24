import { DAY_MS } from './cast.ts';
import { noteAsForgotten, noteNames, tracesOf } from './forgotten.ts';
import { takeChanges } from './ledger.ts';
import { any } from './office-call.ts';
import type { Tab } from './phones.ts';
import { isDocument } from './plays/documents.ts';
import type { Row } from './rows.ts';
import { savedOn } from './screen.ts';
import { demand, demandSame } from './world.ts';
import type { World } from './world.ts';

const WORK_KEPT_MS = 30 * DAY_MS;

const asText = (_: string, value: unknown): unknown =>
  value instanceof ArrayBuffer ? Buffer.from(value).toString('latin1') : value;

function demandNoTrace(traces: string[], place: string, contents: unknown[]): void {
  for (const text of contents.map((each) => JSON.stringify(each, asText))) {
    const trace = traces.find((each) => text.includes(each));
    demand(!trace, 'forgotten', () => `${place} still has "${trace}" in ${text}`);
  }
}

/** The law has an issued invoice keep the names that it was issued with. */
const withoutKept = (row: Row): Row => ({ ...row, parties: undefined });

/** Looks in every row of every table, and in every upload. */
export function checkServerForgot(world: World): void {
  const { rows, bytesOf } = world.server;
  const traces = tracesOf(world);
  if (traces.length === 0) return;
  for (const { name } of rows.all(
    `select name from pragma_table_list where schema = 'main' and type = 'table'`,
  ))
    demandNoTrace(traces, `The table ${name}`, rows.all(`select * from "${name}"`).map(withoutKept));
  const files = rows.all('select path from uploads').map(({ path }) => bytesOf(path).toString('latin1'));
  demandNoTrace(traces, 'An upload', files);
}

export async function checkPhoneForgot(world: World, tab: Tab): Promise<void> {
  const { name, device } = tab;
  const traces = tracesOf(world);
  if (traces.length === 0) return;
  for (const table of [...device.outbox.tables, ...device.replica.tables])
    demandNoTrace(traces, `${table.name} on ${name}`, await table.toArray());
  world.count('phone searched');

  // A device that is shut out gives up its whole log.
  const logged = (await device.outbox.operations.toArray()).map(({ id }) => id);
  for (const work of world.shutOut ? [] : savedOn(world, tab).filter(({ play }) => isDocument(play))) {
    const isKept = logged.includes(work.operationId!) || world.time() - work.firstTakenAt! > WORK_KEPT_MS;
    demand(isKept, 'never lost', () => `${name} could not send ${work.name} again after a restore`);
  }
}

/** Those that are issued, and those that wait in the office with their PDF. */
function signedDocuments({ server: { rows } }: World): Row[] {
  return [
    ...rows.all('select uid, customer_id, record, path from documents order by id'),
    ...rows.all(`select operation -> 'args' as args, upload_path from parked_work
      where state = 'waiting' and operation ->> 'name' = 'issue-document' and upload_path is not null order by id`),
  ];
}

export async function forget(world: World, { id } = any(world, 'customers')): Promise<void> {
  const { server } = world;
  if (!server.rows.byId('customers', id)) return;
  const signed = signedDocuments(world);
  noteNames(world);
  noteAsForgotten(world, id);
  await server.forget(id);
  takeChanges(world);
  world.count('customer forgotten', String(id));
  demandSame(signedDocuments(world), signed, `Forgetting customer ${id}`);
  if (signed.some((row) => row.customer_id === id)) world.count('signed document kept');
  checkServerForgot(world);
}

/** What a restored server does before it answers anyone. It may have had more of theirs than it had when it forgot them. */
export function forgetAgain(world: World): void {
  const { server, forgotten } = world;
  if (forgotten.uids.size === 0) return;
  for (const { id, uid } of server.rows.all('select * from customers'))
    if (forgotten.uids.has(uid)) noteAsForgotten(world, id);
  server.forgetAgain();
  takeChanges(world);
  world.count('forgotten again after a restore');
  checkServerForgot(world);
}
