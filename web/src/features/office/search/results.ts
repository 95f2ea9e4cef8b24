import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { STATUS_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { searchOver } from '@pilotlight/sync-protocol/rules/search';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import {
  IconBuildingCommunity,
  IconFileInvoice,
  IconListSearch,
  IconReceipt,
  IconUser,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import { takeWhile } from 'es-toolkit';
import type { Found } from '../../../data/search.ts';
import { counted } from '../../../ui/wording.ts';

export interface Result {
  to: string;
  icon: Icon;
  label: string;
  detail: string;
  /** Where a job is booked for its customer. */
  book?: string;
  customer?: string;
}

const dotted = (...parts: string[]): string => parts.filter(Boolean).join(' · ');

function jobResult(job: Found['jobs'][number]): Result {
  const { dateWorkCarriedOut, typeOfWork, status, workCarriedOut } = job;
  return {
    to: screens.job(job.id),
    book: job.name === FORGOTTEN_NAME ? undefined : screens.add('job', { cusID: job.customerId }),
    customer: job.name,
    icon: IconReceipt,
    label: `Job ${job.id}: ${job.name}`,
    detail: dotted(formatDay(dateWorkCarriedOut), typeOfWork, VISIT_STATUS_LABELS[status], workCarriedOut),
  };
}

function invoiceResult(invoice: Found['invoices'][number]): Result {
  const { number, payerName, date, totalPence, balancePence, status } = invoice;
  const owed = balancePence > 0 && balancePence !== totalPence ? `${formatPounds(balancePence)} owed` : '';
  return {
    to: screens.invoice(invoice.id),
    icon: IconFileInvoice,
    label: `Invoice ${number}: ${payerName}`,
    detail: dotted(formatDay(date), formatPounds(totalPence), STATUS_WORDS[status], owed),
  };
}

function customerResult(customer: Found['customers'][number]): Result {
  return {
    to: screens.customer(customer.id),
    book: screens.add('job', { cusID: customer.id }),
    customer: fullName(customer),
    icon: IconUser,
    label: fullName(customer),
    detail: dotted(oneLineAddress(customer), customer.phone),
  };
}

function accountResult(account: Found['accounts'][number]): Result {
  return {
    to: screens.account(account.id),
    icon: IconBuildingCommunity,
    label: accountName(account),
    detail: dotted('Account', counted(account.homes, 'home'), account.phone),
  };
}

function showAll(to: string, noun: string, total: number, shown: unknown[]): Result[] {
  const label = `Show all ${counted(total, noun)}`;
  return total > shown.length ? [{ to, icon: IconListSearch, label, detail: '' }] : [];
}

/**
 * A job or an invoice comes first, since it was asked for by its number. Accounts follow the customers who were found
 * by name, so that Kirkby Lettings is after Mrs Kirkby and ahead of everyone in Kirkby Road.
 */
export function resultsOf(found: Found): Result[] {
  const { text, jobs, invoices, customers, customerTotal, accounts, accountTotal } = found;
  const named = searchOver(customers, (customer) => ({ name: fullName(customer) }))(text);
  const leading = takeWhile(customers, (customer) => named.includes(customer));
  return [
    ...jobs.map(jobResult),
    ...invoices.map(invoiceResult),
    ...leading.map(customerResult),
    ...accounts.map(accountResult),
    ...customers.slice(leading.length).map(customerResult),
    ...showAll(screens.accounts({ quicksearch: text }), 'account', accountTotal, accounts),
    ...showAll(screens.customers({ quicksearch: text }), 'customer', customerTotal, customers),
  ];
}
