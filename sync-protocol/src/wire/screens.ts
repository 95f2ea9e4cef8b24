import { withParams } from './params.ts';
import type { Params } from './params.ts';

/** A record's number, or the `:id` that the router matches it with. */
type Id = number | string;

/** The tabs of Add New, by their value of the parameter `cus`. */
export const ADD_TABS = { customer: '0', job: '1', timeOff: '2' } as const;

/** Every screen's address, for the router and for links. People bookmark these, so a released one stays. */
export const screens = {
  home: '/',
  dashboard: '/dashboard',
  sync: '/sync',
  install: '/install',
  callOut: '/callout',
  settings: '/settings',
  schedule: (at?: Params): string => withParams('/schedule', at),
  workCalendar: '/workcalendar',
  holidayCalendar: '/holidaycalendar',
  customers: (filters?: Params): string => withParams('/customer', filters),
  customer: (id: Id): string => `/indivCust/${id}`,
  /** Its Back arrow leads to the work reports. */
  customerFromTable: (id: Id): string => `/indivCust/${id}?prev=CT`,
  editCustomer: (id: Id): string => `/updateCustomer/${id}`,
  /** `id` is the one that stays, and `other` the one that goes, if that is known. */
  mergeCustomer: (id: Id, other?: Id): string => withParams(`/customer/${id}/merge`, { with: other }),
  accounts: (filters?: Params): string => withParams('/accounts', filters),
  account: (id: Id): string => `/accounts/${id}`,
  mergeAccount: (id: Id, other?: Id): string => withParams(`/accounts/${id}/merge`, { with: other }),
  jobs: (filters?: Params): string => withParams('/workreports', filters),
  job: (id: Id): string => `/indivworkreports/${id}`,
  editJob: (id: Id): string => `/updateWR/${id}`,
  due: (filters?: Params): string => withParams('/due', filters),
  inventory: (filters?: Params): string => withParams('/inventory', filters),
  money: (at?: Params): string => withParams('/money', at),
  invoice: (id: Id): string => `/invoices/${id}`,
  /** `payer` is a `customer_id` or an `account_id`. */
  newInvoice: (payer?: Params): string => withParams('/invoices/new', payer),
  quotes: (filters?: Params): string => withParams('/quotes', filters),
  quote: (id: Id): string => `/quotes/${id}`,
  editQuote: (id: Id): string => `/quotes/${id}?edit=draft`,
  /** `start` is a `customer_id`, an `account_id` or a `jobSheet`. */
  newQuote: (start?: Params): string => withParams('/quotes/new', start),
  reports: (at?: Params): string => withParams('/reports', at),
  emails: '/emails',
  addNew: '/add',
  /** `start` fills in the form, as `cusID` does its customer. */
  add: (tab: keyof typeof ADD_TABS, start?: Params): string =>
    withParams('/add/', { cus: ADD_TABS[tab], ...start }),
};
