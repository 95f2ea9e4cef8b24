import { addDays, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobReferenceIn } from '@pilotlight/sync-protocol/rules/document-number';
import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import type { Landlord } from '@pilotlight/sync-protocol/rules/landlord';
import { phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { jobNumberIn, readSearch } from '@pilotlight/sync-protocol/rules/search';
import { accountRest } from '@pilotlight/sync-protocol/wire/accounts';
import { listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import { customerSummaryRest, invoiceSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import type { Dashboard, SearchResults, SimilarCustomer } from '@pilotlight/sync-protocol/wire/lookups';
import { and, eq, ne, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { matchingCustomers } from '../../store/customer-search.ts';
import type { Db } from '../../store/database.ts';
import { bareText, folded } from '../../store/sql-functions.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { listedAccount } from '../accounts/queries.ts';
import { findAccounts } from '../accounts/search.ts';
import { jobIdsWithReference } from '../call-outs/queries.ts';
import { invoicesNumbered } from '../invoices/search.ts';
import { contains } from './column-kinds.ts';
import { CUSTOMER_LIST } from './customer-columns.ts';
import { pageOfIds } from './list-query.ts';
import type { ListQuery } from './list-query.ts';
import { countRows } from './queries.ts';
import { customerRows, reportRows } from './rows.ts';

const MOST_FOUND = 8;
const MOST_ACCOUNTS_FOUND = 3;
const MOST_SUGGESTED = 20;
const MOST_PHONES = 10;

/** Each number is the total of a list, so a tile always agrees with the list that it opens. */
export function dashboard(db: Db, today: Day): Dashboard {
  const customersWith = (filters?: ListQuery['filters']): number =>
    countRows(db, { list: 'customers', filters, today });
  const sunday = addDays(today, -(weekdayOf(today) % 7));
  const thisWeek = `${sunday}TO${addDays(sunday, 6)}`;
  const monthlyPayers = customersWith({ serviceCarePayFreq: 'Monthly', currentCustomer: '1' });
  const yearlyPayers = customersWith({ serviceCarePayFreq: 'Yearly', currentCustomer: '1' });
  return {
    customers: customersWith(),
    currentCustomers: customersWith({ currentCustomer: '1' }),
    workReports: countRows(db, { list: 'reports', today }),
    jobsThisWeek: countRows(db, { list: 'reports', filters: { dateWorkCarriedOut: thisWeek }, today }),
    serviceCareCustomers: monthlyPayers + yearlyPayers,
    monthlyPayers,
    yearlyPayers,
    directDebitCustomers: customersWith({ goCardless: '1' }),
    thisWeek,
  };
}

export function search(db: Db, { typed, today }: { typed: string; today: Day }): SearchResults {
  const query = { filters: { quicksearch: typed }, today, paged: true, bestFirst: true };
  const hasWords = readSearch(typed).words.length > 0;
  const [ids, customerTotal] = hasWords
    ? pageOfIds(db, CUSTOMER_LIST, query, { limit: MOST_FOUND, offset: 0 })
    : [[], 0];
  const found = hasWords ? findAccounts(db, typed) : [];
  const [jobNumber, reference] = [jobNumberIn(typed), jobReferenceIn(typed)];
  const jobIds = new Set([
    ...(jobNumber ? [jobNumber] : []),
    ...(reference ? jobIdsWithReference(db, reference) : []),
  ]);
  return {
    customers: customerRows(db, ids).map((row) => customerSummaryRest.write(row)),
    customerTotal,
    accounts: found.slice(0, MOST_ACCOUNTS_FOUND).map((row) => accountRest.write(listedAccount(db, row))),
    accountTotal: found.length,
    jobs: reportRows(db, [...jobIds]).map((row) => listedReportRest.write(row)),
    invoices: invoicesNumbered({ db, today }, typed).map((invoice) => invoiceSummaryRest.write(invoice)),
  };
}

/** Names that start with the text come first. Under one name, the details that most properties have come first. */
export function knownLandlords(db: Db, typed: string): Landlord[] {
  const details = {
    name: accounts.name,
    address: accounts.address,
    phone: accounts.phone,
    email: accounts.email,
  };
  const name = folded(accounts.name);
  return db
    .select(details)
    .from(accounts)
    .innerJoin(customers, eq(customers.accountId, accounts.id))
    .where(and(ne(accounts.name, ''), contains(name, typed)))
    .groupBy(...Object.values(details))
    .orderBy(
      sql`instr(${name}, ${foldText(typed)}) > 1`,
      name,
      sql`count(*) desc`,
      sql`max(${customers.id}) desc`,
    )
    .limit(MOST_SUGGESTED)
    .all()
    .map(asLandlord);
}

export interface Likeness {
  phone?: string;
  address?: string;
  postcode?: string;
  /** The customer being edited. */
  except?: number;
}

function samePhone(typed: string): SQL | undefined {
  const numbers = phoneNumbers(typed).slice(0, MOST_PHONES);
  if (numbers.length === 0) return undefined;
  const holds = (number: string): SQL => sql`instr(phone_numbers(${customers.phone}), ${` ${number} `})`;
  return and(sql`${customers.id} in (${matchingCustomers({ words: [numbers] })})`, or(...numbers.map(holds)));
}

/** Many towns have a 1 High Street, so two postcodes must agree. A missing one rules nothing out. */
function sameAddress(typed: string, typedPostcode: string): SQL | undefined {
  const [address, postcode] = [bareText(typed), bareText(typedPostcode)];
  if (!address) return undefined;
  return and(
    postcode ? sql`replace(lower(${customers.postcode}), ' ', '') in ('', ${postcode})` : undefined,
    sql`bare_text(${customers.address}) = ${address}`,
  );
}

export function similarCustomers(
  db: Db,
  { phone = '', address = '', postcode = '', except = 0 }: Likeness,
): SimilarCustomer[] {
  const idsWhere = (condition: SQL | undefined): number[] => {
    if (!condition) return [];
    const others = db
      .select({ id: customers.id })
      .from(customers)
      .where(and(condition, ne(customers.id, except)));
    return others
      .orderBy(customers.id)
      .limit(MOST_SUGGESTED)
      .all()
      .map(({ id }) => id);
  };
  const byPhone = idsWhere(samePhone(phone));
  const byAddress = idsWhere(sameAddress(address, postcode));
  return customerRows(db, [...new Set([...byPhone, ...byAddress])]).map((row) => ({
    ...customerSummaryRest.write(row),
    samePhone: byPhone.includes(row.id) ? 1 : 0,
    sameAddress: byAddress.includes(row.id) ? 1 : 0,
  }));
}
