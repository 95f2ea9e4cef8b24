import { snapshot } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import { certifiedHomes } from './accounts/homes-certificates.ts';
import { homeCsvRows } from './accounts/homes-csv.ts';
import { homePage, homePicks, homesInOrder } from './accounts/homes-queries.ts';
import { twinPage } from './accounts/twins.ts';
import { batchPlan } from './bookings/queries.ts';
import { bookIds, bookRows } from './books/csv-files.ts';
import { debtorPage, firmsDebt } from './books/debt.ts';
import { paymentPage } from './books/payment-list.ts';
import { readStatement } from './books/statement.ts';
import { xeroFiles, xeroKeys } from './books/xero-files.ts';
import { xeroRows } from './books/xero-rows.ts';
import { previewOf } from './bulk-mail/batch.ts';
import { askedChases, automaticChases } from './bulk-mail/chases.ts';
import type { ChasesAsked } from './bulk-mail/chases.ts';
import { askedReminders, automaticReminders } from './bulk-mail/reminders.ts';
import type { RemindersAsked } from './bulk-mail/reminders.ts';
import { calendarEvents, workCalendar } from './calendars/queries.ts';
import { dangerPage } from './documents/danger-queries.ts';
import { jobsAheadOfDates } from './due/behind.ts';
import { dueCsvRows } from './due/csv.ts';
import { dueByMonth, dueKeys, duePage } from './due/queries.ts';
import { likelyDuplicates } from './follow-up/duplicates.ts';
import { followUpPage } from './follow-up/queries.ts';
import { ownData } from './forgetting/own-data.ts';
import { forgetPreview } from './forgetting/queries.ts';
import { installsOnJob } from './installs/queries.ts';
import { searchParts } from './inventory/queries.ts';
import { jobBilling, jobsToPrice } from './invoices/billing-queries.ts';
import { invoicePage } from './invoices/list.ts';
import { dashboard, knownLandlords, search, similarCustomers } from './lists/office-queries.ts';
import { accountPage, countRows, customerPage, exportIds, exportRows, reportPage } from './lists/queries.ts';
import { messagePage, sendingStatus } from './messages/queries.ts';
import { furtherWorkPage } from './quotes/further-work.ts';
import { quoteCounts, quotePage } from './quotes/list.ts';
import { readReport } from './reports/report.ts';
import { coverFor, schedule, suggestedGaps } from './schedule/queries.ts';
import { tray } from './schedule/tray.ts';

type Read<Input, Result> = (db: Db, input: Input) => Result;

/** Reads from one moment's data. */
function atOnce<Input, Result>(read: Read<Input, Result>): Read<Input, Result> {
  return (db, input) => snapshot(db, () => read(db, input));
}

/** Serialises in the worker, so that the main thread only passes the text on. */
function asJson<Input>(read: Read<Input, unknown>): Read<Input, string> {
  return (db, input) => JSON.stringify(snapshot(db, () => read(db, input)));
}

/** The reads that run in worker threads. */
export const READ_TASKS = {
  customerPage: asJson(customerPage),
  reportPage: asJson(reportPage),
  accountPage: asJson(accountPage),
  twinPage: asJson(twinPage),
  countRows: asJson(countRows),
  dashboard: asJson(dashboard),
  search: asJson(search),
  knownLandlords: asJson(knownLandlords),
  similarCustomers: asJson(similarCustomers),
  calendarEvents: atOnce(calendarEvents),
  workCalendar: asJson(workCalendar),
  schedule: asJson(schedule),
  tray: asJson(tray),
  suggestedGaps: asJson(suggestedGaps),
  coverFor: asJson(coverFor),
  searchParts: asJson(searchParts),
  followUpPage: asJson(followUpPage),
  likelyDuplicates: asJson(likelyDuplicates),
  installsOnJob: asJson(installsOnJob),
  jobBilling: asJson(jobBilling),
  jobsToPrice: asJson(jobsToPrice),
  quotePage: asJson(quotePage),
  quoteCounts: asJson(quoteCounts),
  furtherWorkPage: asJson(furtherWorkPage),
  dangerPage: asJson(dangerPage),
  duePage: asJson(duePage),
  dueByMonth: asJson(dueByMonth),
  homePage: asJson(homePage),
  homePicks: asJson(homePicks),
  paymentPage: asJson(paymentPage),
  firmsDebt: asJson(firmsDebt),
  debtorPage: asJson(debtorPage),
  xeroFiles: asJson(xeroFiles),
  xeroKeys,
  xeroRows,
  bookIds,
  bookRows,
  readStatement,
  batchPlan: asJson(batchPlan),
  invoicePage: asJson(invoicePage),
  messagePage: asJson(messagePage),
  sendingStatus: asJson(sendingStatus),
  remindersPreview: asJson((db, asked: RemindersAsked) => previewOf(db, askedReminders(db, asked))),
  chasesPreview: asJson((db, asked: ChasesAsked) => previewOf(db, askedChases(db, asked))),
  askedReminders: atOnce(askedReminders),
  askedChases: atOnce(askedChases),
  automaticReminders: atOnce(automaticReminders),
  automaticChases: atOnce(automaticChases),
  report: asJson(readReport),
  homesInOrder,
  homeCsvRows,
  certifiedHomes,
  forgetPreview: asJson(forgetPreview),
  ownData,
  dueKeys,
  jobsAheadOfDates,
  dueCsvRows,
  exportIds,
  exportRows: atOnce(exportRows),
};
