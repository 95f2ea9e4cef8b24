import { dayAfter } from './cast.ts';
import { takeChanges } from './ledger.ts';
import type { Row } from './rows.ts';
import type { Kind } from './tally.ts';
import type { World } from './world.ts';

/** Makes a REST call as the office. It may be refused, as when a customer still has jobs, but must not fail. */
export async function call(
  world: World,
  line: string,
  body?: object,
  kind?: Kind,
): Promise<{ status: number; body: any }> {
  const [method, url] = line.split(' ');
  const reply = await world.server.office.call(method!, url!, body);
  const { status } = reply;
  world.note(`office ${line} ${JSON.stringify(body ?? '')} ${status}`);
  if (status >= 500 || (status === 400 && !world.shutOut))
    throw new Error(`${line} answered ${JSON.stringify(reply.body)}`);
  takeChanges(world);
  if (kind && status < 300) world.count(kind);
  return reply;
}

/** A row from a table, or one that no table has. */
export function any({ server, dice }: World, from: string): Row {
  const rows = server.rows.all(`select * from ${from} order by id`);
  return rows.length > 0 ? dice.pick(rows) : { id: 999_999 };
}

export const someDay = (world: World): string =>
  dayAfter(world.today(), world.dice.pick([-91, -8, -7, 0, 0, 0, 1, 2, 14, 15]));
