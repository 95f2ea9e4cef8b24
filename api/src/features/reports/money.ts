import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { share } from '@pilotlight/sync-protocol/rules/vat';
import { sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { factsFrom, JOBS_OWNER, within } from './facts.ts';
import type { Fact, Measure, Owner } from './facts.ts';

const LINES_JOB = sql`left join work_reports job on job.id = line.work_report_id`;

function invoiced(db: Db, days: DaySpan): Fact[] {
  return factsFrom(
    db,
    sql`select ${JOBS_OWNER}, sum(line.total_pence) as invoiced, sum(line.net_pence) as invoicedNet
      from invoices cross join invoice_lines line on line.invoice_id = invoices.id ${LINES_JOB}
      where ${within(sql`invoices.date`, days)} group by 1, 2`,
  );
}

function credited(db: Db, days: DaySpan): Fact[] {
  return factsFrom(
    db,
    sql`select ${JOBS_OWNER}, -sum(credit.total_pence) as invoiced, -sum(credit.net_pence) as invoicedNet
      from credit_notes note cross join credit_note_lines credit on credit.credit_note_id = note.id
      cross join invoice_lines line on line.id = credit.invoice_line_id ${LINES_JOB}
      where ${within(sql`note.date`, days)} group by 1, 2`,
  );
}

/** One job's part of an invoice, beside what one payment put against the whole invoice. */
type Part = Owner & { allocation: number; paidPence: number; chargedPence: number };

/** Each share is a step between two rounded running totals, so the shares add up to the penny. */
function shareOut(parts: Part[]): Fact[] {
  const wholePence = parts.reduce((sum, part) => sum + part.chargedPence, 0);
  let [chargedSoFar, sharedSoFar] = [0, 0];
  return parts.map(({ engineerId, kind, paidPence, chargedPence }) => {
    const before = sharedSoFar;
    chargedSoFar += chargedPence;
    // An invoice for nothing has no proportions, so its first job has it all.
    sharedSoFar = wholePence === 0 ? paidPence : share(paidPence, chargedSoFar, wholePence);
    return { engineerId, kind, sums: { received: sharedSoFar - before } };
  });
}

/** A refund's allocation is negative. */
function received(db: Db, days: DaySpan): Fact[] {
  const parts = db.all<Part>(sql`
    select ${JOBS_OWNER}, allocations.rowid as allocation, allocations.amount_pence as paidPence,
      sum(line.total_pence) as chargedPence
    from payments cross join allocations on allocations.payment_id = payments.id
    cross join invoice_lines line on line.invoice_id = allocations.invoice_id ${LINES_JOB}
    where ${within(sql`payments.date`, days)} and payments.kind in ('payment', 'refund') and reversed_on is null
    group by allocation, job.id order by allocation, job.id`);
  return [...Map.groupBy(parts, ({ allocation }) => allocation).values()].flatMap(shareOut);
}

export const money: Measure = (db, days) => [
  ...invoiced(db, days),
  ...credited(db, days),
  ...received(db, days),
];
