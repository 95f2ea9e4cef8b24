import { PAYMENT_KINDS, PAYMENT_METHODS } from '@pilotlight/sync-protocol/records/payment';
import { listedPaymentRest } from '@pilotlight/sync-protocol/wire/books';
import type { ListedPayment } from '@pilotlight/sync-protocol/wire/books';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { allocations, payments } from '../../store/tables/payments.ts';
import { invoicesFound, SEARCH_TAKES } from '../invoices/list-columns.ts';
import { choiceColumn, dayColumn, numberColumn } from '../lists/column-kinds.ts';
import { readId } from '../lists/filter-values.ts';
import { pageOfIds } from '../lists/list-query.ts';
import type { List } from '../lists/list-query.ts';
import type { ListRequest } from '../lists/parameters.ts';
import { readPayment } from '../payments/queries.ts';

export function paymentList(db: Db): List {
  return {
    table: payments,
    columns: {
      id: numberColumn(payments.id),
      date: dayColumn(payments.date),
      kind: choiceColumn(payments.kind, PAYMENT_KINDS),
      method: choiceColumn(payments.method, PAYMENT_METHODS),
      amount: numberColumn(payments.amountPence, { pence: true }),
      reversedOn: dayColumn(payments.reversedOn),
    },
    searches: {
      customer_id: { takes: "The payer's id", filter: (typed) => eq(payments.customerId, readId(typed)) },
      account_id: { takes: "The payer's id", filter: (typed) => eq(payments.accountId, readId(typed)) },
      quicksearch: {
        takes: SEARCH_TAKES,
        matchesText: true,
        filter(typed) {
          const found = invoicesFound(db, typed);
          const paying = sql`select ${allocations.paymentId} from ${allocations}`;
          return found && sql`${payments.id} in (${paying} where ${allocations.invoiceId} in (${found}))`;
        },
      },
    },
  };
}

/** It names the payer as its invoice does, since the home may have had a new tenant since. */
export function listedPayment(db: Db, id: number): ListedPayment {
  const payment = readPayment(db, id);
  const invoice = invoiceKind.find(db, payment.allocations[0]?.invoiceId ?? 0);
  return { ...payment, payerName: invoice?.parties?.payerName ?? '' };
}

export function paymentPage(db: Db, { query, slice }: ListRequest): [Rest<ListedPayment>[], number] {
  const [ids, total] = pageOfIds(db, paymentList(db), query, slice);
  return [ids.map((id) => listedPaymentRest.write(listedPayment(db, id))), total];
}
