import { any, call } from './office-call.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

export function allowCallOuts(world: World, callOutsAllowed: boolean): Promise<unknown> {
  return call(
    world,
    'PUT /api/settings',
    { callOutsAllowed },
    callOutsAllowed ? undefined : 'call-outs turned off',
  );
}

/** The office accepts a parked call-out as it was logged. Its comments and parts must all go with it. */
export async function acceptCallOut(world: World): Promise<void> {
  const { rows } = world.server;
  const waiting = `parked_work where state = 'waiting'`;
  const parked = any(world, `${waiting} and operation ->> 'name' = 'log-call-out'`);
  if (!parked.uid) return;
  const { workReportUid } = JSON.parse(parked.operation).args;
  const { body } = await call(world, `POST /api/parked/${parked.id}/accept`, undefined, 'call-out accepted');
  const left = rows.all(
    `select operation ->> '$.args.uid' as uid, operation ->> 'name' as name from ${waiting}
      and operation ->> '$.args.workReportUid' = ? and name in ('log-call-out', 'use-part', 'order-part')`,
    workReportUid,
  );
  demand(
    rows.byUid('work_reports', workReportUid)?.id === body.workReportId && left.length === 0,
    'never lost',
    () => `Accepting a call-out answered ${JSON.stringify(body)}, and left ${JSON.stringify(left)}`,
  );
}
