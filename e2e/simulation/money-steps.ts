import { OFFICE_MARK } from './cast.ts';
import { takeChanges } from './ledger.ts';
import { any, call } from './office-call.ts';
import { checkLedger } from './payments.ts';
import type { Row } from './rows.ts';
import type { World } from './world.ts';

const paidOnTheDoorstep = (world: World): Row =>
  any(world, 'work_reports where id in (select work_report_id from doorstep_payments)');

/** A deposit, the job's invoice or a second one. Any of them may be refused. */
export function invoiceJob(world: World, job: Row = paidOnTheDoorstep(world)): void {
  const { dice, server } = world;
  if (!job.uid) return;
  const isDeposit = dice.chance(0.3);
  const line = { description: OFFICE_MARK, quantity: 1, vatRate: null, depositLineId: null };
  const entered = (): number => server.rows.all('select id from payments').length;
  const before = entered();
  const isIssued = server.issueInvoice({
    customerId: job.customer_id,
    isDeposit,
    invoiceAgain: dice.chance(0.5),
    lines: [{ ...line, unitPricePence: isDeposit ? 3000 : 12_000, workReportId: job.id }],
  });
  takeChanges(world);
  if (isIssued) world.count(isDeposit ? 'deposit invoiced' : 'job invoiced', `job ${job.id}`);
  if (entered() > before) world.count('payment set against an invoice at issue');
  checkLedger(world);
}

export function reverseInLedger(world: World): Promise<unknown> {
  return call(
    world,
    `POST /api/payments/${any(world, 'payments').id}/reverse`,
    {},
    'payment reversed in the ledger',
  );
}

export function reverseOnJob(world: World): Promise<unknown> {
  const { id } = any(world, 'doorstep_payments');
  return call(world, `POST /api/doorstepPayments/${id}/reverse`, undefined, 'payment reversed on its job');
}
