import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DEBT_AGES } from '@pilotlight/sync-protocol/rules/debt-ages';
import type { Debt } from '@pilotlight/sync-protocol/rules/debt-ages';
import { firmsDebtRest, payersDebtRest } from '@pilotlight/sync-protocol/wire/books';
import type { FirmsDebt, PayersDebt } from '@pilotlight/sync-protocol/wire/books';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { invoices } from '../../store/tables/invoices.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { isOpenAs } from '../invoices/list-columns.ts';
import { payerDetails } from '../invoices/parties.ts';
import type { Slice } from '../paging.ts';
import { billedTo } from '../payments/queries.ts';

/** The fields of a `Debt` on that day, summed over rows that have a `balance_pence` and a `due_date`. */
export function debtColumns(day: Day): SQL {
  const sum = (name: keyof Debt, where: SQL | undefined): SQL =>
    sql`ifnull(sum(balance_pence) filter (where ${where}), 0) as ${sql.raw(name)}`;
  const ages = DEBT_AGES.map(({ name, mostDays }, at) => {
    const before = DEBT_AGES[at - 1]?.mostDays ?? null;
    const isThisLate = and(
      before === null ? undefined : sql`due_date < ${addDays(day, -before)}`,
      mostDays === null ? undefined : sql`due_date >= ${addDays(day, -mostDays)}`,
    );
    return sum(name, sql`${isThisLate} and balance_pence > 0`);
  });
  return sql.join(
    [...ages, sum('creditPence', sql`balance_pence < 0`), sum('balancePence', sql`1`)],
    sql`, `,
  );
}

export function firmsDebt(db: Db, today: Day): Rest<FirmsDebt> {
  const counted = (status: string): SQL => sql`count(*) filter (where ${isOpenAs(status, today)})`;
  return firmsDebtRest.write(
    db.get<FirmsDebt>(sql`
      select ${debtColumns(today)}, ${counted('unpaid')} as unpaidInvoices, ${counted('overdue')} as overdueInvoices
      from ${openBalances}`),
  );
}

function debtOf(db: Db, payer: Payer, today: Day): PayersDebt {
  const debt = db.get<Debt>(sql`
    select ${debtColumns(today)} from (
      select ${openBalances}.* from ${invoices}
      cross join ${openBalances} on ${openBalances.invoiceId} = ${invoices.id} where ${billedTo(payer)})`);
  return { ...payer, ...debt, payerName: payerDetails(db, payer).payerName };
}

/** Everyone with an invoice that is not settled, those who owe most first. Only one page of them is split by age. */
export function debtorPage(
  db: Db,
  { today, slice }: { today: Day; slice: Slice },
): [Rest<PayersDebt>[], number] {
  const payers = sql`
    select iif(${invoices.accountId} is null, ${invoices.customerId}, null) as customerId,
      ${invoices.accountId} as accountId, sum(${openBalances.balancePence}) as owed
    from ${openBalances} not indexed cross join ${invoices} on ${invoices.id} = ${openBalances.invoiceId}
    group by 1, 2`;
  const { page, total } = db.get<{ page: string; total: number }>(sql`
    with payers as materialized (${payers})
    select (select count(*) from payers) as total,
      json_group_array(json_object('customerId', customerId, 'accountId', accountId)) as page
    from (select * from payers order by owed desc, accountId, customerId limit ${slice.limit} offset ${slice.offset})`);
  return [
    (JSON.parse(page) as Payer[]).map((payer) => payersDebtRest.write(debtOf(db, payer, today))),
    total,
  ];
}
