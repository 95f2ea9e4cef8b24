import { homeRoutes } from './features/accounts/homes-routes.ts';
import { accountRoutes } from './features/accounts/routes.ts';
import { applianceRoutes } from './features/appliances/routes.ts';
import { bookingRoutes } from './features/bookings/routes.ts';
import { bookCsvRoutes, statementRoutes } from './features/books/download-routes.ts';
import { bookRoutes } from './features/books/routes.ts';
import { xeroRoutes } from './features/books/xero-routes.ts';
import { bulkMailRoutes } from './features/bulk-mail/routes.ts';
import { unsubscribeRoutes } from './features/bulk-mail/unsubscribe-routes.ts';
import { calendarRoutes } from './features/calendars/routes.ts';
import { customerRoutes } from './features/customers/routes.ts';
import { directoryRoutes } from './features/directory/routes.ts';
import { documentRoutes } from './features/documents/routes.ts';
import { doorstepRoutes } from './features/doorstep/routes.ts';
import { dueRoutes } from './features/due/routes.ts';
import { customerFileRoutes } from './features/files/customer-file-routes.ts';
import { imageRoutes } from './features/files/image-routes.ts';
import { linkRoutes } from './features/files/link-routes.ts';
import { firmRoutes } from './features/firm/routes.ts';
import { followUpRoutes } from './features/follow-up/routes.ts';
import { historyRoutes } from './features/history/routes.ts';
import { bankHolidayRoutes } from './features/holidays/bank-holiday-routes.ts';
import { holidayRoutes } from './features/holidays/routes.ts';
import { installRoutes } from './features/installs/routes.ts';
import { inventoryRoutes } from './features/inventory/routes.ts';
import { billingRoutes } from './features/invoices/billing-routes.ts';
import { issuedRoutes } from './features/invoices/issued-routes.ts';
import { numberRoutes } from './features/invoices/number-routes.ts';
import { invoiceRoutes } from './features/invoices/routes.ts';
import { exportRoutes } from './features/lists/export-routes.ts';
import { officeRoutes } from './features/lists/office-routes.ts';
import { listRoutes } from './features/lists/routes.ts';
import { mergeRoutes } from './features/merging/routes.ts';
import { queueRoutes } from './features/messages/queue-routes.ts';
import { messageRoutes, sendRoutes } from './features/messages/routes.ts';
import { testEmailRoutes } from './features/messages/test-email-routes.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { partUseRoutes } from './features/part-uses/routes.ts';
import { paymentRoutes } from './features/payments/routes.ts';
import { quoteActionRoutes } from './features/quotes/action-routes.ts';
import { furtherWorkRoutes } from './features/quotes/further-work-routes.ts';
import { quoteRoutes } from './features/quotes/routes.ts';
import { reminderRoutes } from './features/reminders/routes.ts';
import { reportRoutes } from './features/reports/routes.ts';
import { scheduleRoutes } from './features/schedule/routes.ts';
import type { Services } from './features/services.ts';
import { userRoutes } from './features/users/routes.ts';
import { signInRoutes } from './features/users/sign-in-routes.ts';
import { workReportRoutes } from './features/work-reports/routes.ts';
import { visitRoutes } from './features/work-reports/visit-routes.ts';
import type { Api } from './platform/http.ts';
import { syncRoutes } from './sync/routes.ts';
import { backupRoutes } from './transfer/backup/routes.ts';
import { importRoutes } from './transfer/import/routes.ts';
import { personalDataRoutes } from './transfer/personal-data/routes.ts';

/** In the order that the OpenAPI document lists them. */
export const ROUTES: ((api: Api, services: Services) => void | Promise<void>)[] = [
  signInRoutes,
  customerRoutes,
  accountRoutes,
  mergeRoutes,
  applianceRoutes,
  partUseRoutes,
  doorstepRoutes,
  workReportRoutes,
  visitRoutes,
  imageRoutes,
  customerFileRoutes,
  documentRoutes,
  linkRoutes,
  reminderRoutes,
  holidayRoutes,
  bankHolidayRoutes,
  userRoutes,
  firmRoutes,
  numberRoutes,
  listRoutes,
  exportRoutes,
  officeRoutes,
  calendarRoutes,
  scheduleRoutes,
  inventoryRoutes,
  dueRoutes,
  homeRoutes,
  bookingRoutes,
  followUpRoutes,
  installRoutes,
  bookRoutes,
  statementRoutes,
  bookCsvRoutes,
  xeroRoutes,
  quoteRoutes,
  quoteActionRoutes,
  furtherWorkRoutes,
  invoiceRoutes,
  billingRoutes,
  issuedRoutes,
  paymentRoutes,
  reportRoutes,
  sendRoutes,
  testEmailRoutes,
  messageRoutes,
  queueRoutes,
  bulkMailRoutes,
  unsubscribeRoutes,
  historyRoutes,
  directoryRoutes,
  importRoutes,
  backupRoutes,
  personalDataRoutes,
  notificationRoutes,
  syncRoutes,
];
