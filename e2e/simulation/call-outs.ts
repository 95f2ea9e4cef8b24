import type { View } from '../../web/src/offline/view.ts';
import type { Work } from './ledger.ts';
import { followingMerges, mergesIn } from './merges.ts';
import { isCallOut } from './plays/call-outs.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

// What must become of a call-out, and of the work that is saved on it.

/** The earlier call-outs that make the job or the customer which these arguments name. */
export function callOutsUnder(args: any, earlier: Work[]): Work[] {
  return earlier
    .filter((work) => isCallOut(work.play))
    .filter(
      ({ args: made }) =>
        made.workReportUid === args.workReportUid ||
        (made.isNewCustomer && made.customerUid === args.customerUid),
    );
}

/** Work on its author's call-out goes to the job that the office attached that to, and outlives a duplicate or merged customer. */
export function followingCallOut(world: World, saved: Work): Work {
  const { rows } = world.server;
  const work = followingMerges(mergesIn(rows), saved);
  const { workReportUid, customerUid } = work.args;
  const callOut = rows.byUid('call_outs', `call-out ${workReportUid}`);
  if (isCallOut(work.play) || callOut?.author_id !== work.author.id) return work;
  const job = rows.byId('work_reports', callOut.work_report_id)!;
  if (job.uid === workReportUid && (!customerUid || rows.byUid('customers', customerUid))) return work;
  const customer = customerUid && { customerUid: rows.byId('customers', job.customer_id)!.uid };
  return { ...work, args: { ...work.args, ...customer, workReportUid: job.uid } };
}

export function parkedWork({ server, works }: World, parkedId: number): Work {
  const { id } = JSON.parse(server.rows.byId('parked_work', parkedId)!.operation);
  return works.find((work) => work.operationId === id)!;
}

/** Where its author already had a visit on the job, the phone's is as good as handed over. */
export function noteAttachedCallOut(world: World, parkedId: number): void {
  const {
    server: { rows },
    ledger,
    count,
  } = world;
  const { name, args, author, play } = parkedWork(world, parkedId);
  const callOut = isCallOut(play) && rows.byUid('call_outs', `call-out ${args.workReportUid}`);
  if (!callOut) return;
  count('call-out attached');
  if (rows.byUid('visits', args.visitUid)) return;
  const [had] = rows.all('select * from handovers where visit_uid = ?', args.visitUid);
  demand(
    had?.work_report_id === callOut.work_report_id && had?.date_start === args.loggedOn,
    'never lost',
    () => `The visit of ${name} went nowhere`,
  );
  ledger.handed.set(`${args.visitUid} ${author.id}`, had!);
}

/** Rule 14: its job is on the screen until a pull has confirmed it, and never beside the server's. */
export function checkCallOutShown(world: World, view: View, { name, args }: Work): void {
  const jobs = view.customers.flatMap((pack) => pack.workReports);
  const shown = jobs.filter(({ uid }) => uid === args.workReportUid);
  const isPending = view.pending.some(({ operation }) => operation.label.date === name);
  // Logging out empties the screens until the next pull.
  if (!isPending || !view.shared.settings) return;
  demand(shown.length > 0, 'never lost', () => `The job of ${name} has vanished from the screen`);
  // A job that has been moved is in both customers' packs between two pages of a pull.
  const isDoubled = shown.length > 1 && shown.some(({ id }) => id === 0);
  demand(!isDoubled, 'once', () => `The job of ${name} is on the screen ${shown.length} times`);
  if (shown[0]!.id > 0) world.count('call-out numbered while pending');
}
