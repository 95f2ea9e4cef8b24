import { takePaymentOperation } from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { demand } from './world.ts';
import type { World } from './world.ts';

// The office here records no payment of its own, and each of its invoices is for one job.

const JOBS = `select id,
  (select total(amount_pence) from doorstep_payments where work_report_id = job.id and not reversed) as taken,
  (select total(allocations.amount_pence) from allocations join payments on payments.id = payment_id
    where reversed_on is null
      and invoice_id in (select invoice_id from invoice_lines where work_report_id = job.id)) as entered,
  exists (select 1 from invoice_lines join invoices on invoices.id = invoice_id
    where work_report_id = job.id and not is_deposit) as is_invoiced
  from work_reports job`;

/** All that stands on an invoiced job is in the ledger, once. Nothing else is. */
export function checkLedger({ server: { rows } }: World): void {
  for (const { id, taken, entered, is_invoiced } of rows.all(JOBS)) {
    const due = is_invoiced ? taken : 0;
    demand(
      entered === due,
      entered < due ? 'never lost' : 'once',
      () => `Job ${id} has ${entered} pence in the ledger, and should have ${due}`,
    );
  }
}

/** Money outlasts forgetting too, which other work need not. */
export function checkPayments(world: World): void {
  const { server, ledger, forgotten } = world;
  const parked = server.rows.all(
    `select operation ->> 'id' as id from parked_work where state <> 'attached'`,
  );
  for (const { name, args, saved, play, operationId } of world.works) {
    if (!saved || play.definition !== takePaymentOperation) continue;
    const row = server.rows.byUid('doorstep_payments', args.uid);
    const places =
      Number(row?.amount_pence === args.amountPence) + parked.filter(({ id }) => id === operationId).length;
    // The office can delete a reversed one with its job, and can attach a parked one as a comment.
    const mayBeGone = ledger.deleted.has(args.uid) || forgotten.strayed.has(name);
    demand(places <= 1, 'once', () => `${name} is on its job, and parked too`);
    demand(places === 1 || mayBeGone, 'never lost', () => `The payment of ${name} is nowhere`);
  }
  checkLedger(world);
}
