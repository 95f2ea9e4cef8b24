import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { createBrowserRouter } from 'react-router';
import type { DataRouter, RouteObject } from 'react-router';
import { lazyNamed } from '../ui/lazy.ts';
import { AdminOnly, Frame } from './frame.tsx';
import { ErrorPage, NotFoundPage } from './pages/fault-pages.tsx';
import { HomePage, OwnersDashboard } from './pages/home-page.tsx';

// Only the engineer's home is in the first script. The service worker holds the rest for use offline.

const OFFICE: RouteObject[] = [
  { path: screens.dashboard, Component: OwnersDashboard },
  {
    path: screens.customers(),
    Component: lazyNamed('CustomersPage', () => import('./pages/customers-page.tsx')),
  },
  {
    path: screens.customer(':id'),
    Component: lazyNamed('CustomerPage', () => import('./pages/customer-page.tsx')),
  },
  {
    path: screens.editCustomer(':id'),
    Component: lazyNamed('EditCustomerPage', () => import('./pages/edit-customer-page.tsx')),
  },
  {
    path: screens.mergeCustomer(':id'),
    Component: lazyNamed('MergeCustomerPage', () => import('./pages/merge-pages.tsx')),
  },
  {
    path: screens.mergeAccount(':id'),
    Component: lazyNamed('MergeAccountPage', () => import('./pages/merge-pages.tsx')),
  },
  {
    path: screens.jobs(),
    Component: lazyNamed('WorkReportsPage', () => import('./pages/work-reports-page.tsx')),
  },
  {
    path: screens.editJob(':id'),
    Component: lazyNamed('EditWorkReportPage', () => import('./pages/edit-work-report-page.tsx')),
  },
  {
    path: screens.accounts(),
    Component: lazyNamed('AccountsPage', () => import('./pages/accounts-page.tsx')),
  },
  { path: screens.money(), Component: lazyNamed('MoneyPage', () => import('./pages/money-page.tsx')) },
  { path: screens.addNew, Component: lazyNamed('AddPage', () => import('./pages/add-page.tsx')) },
  {
    path: screens.schedule(),
    Component: lazyNamed('SchedulePage', () => import('./pages/schedule-page.tsx')),
  },
  {
    path: screens.workCalendar,
    Component: lazyNamed('WorkCalendarPage', () => import('./pages/work-calendar-page.tsx')),
  },
  {
    path: screens.holidayCalendar,
    Component: lazyNamed('HolidayCalendarPage', () => import('./pages/holiday-calendar-page.tsx')),
  },
  {
    path: screens.account(':id'),
    Component: lazyNamed('AccountPage', () => import('./pages/account-page.tsx')),
  },
  {
    path: screens.invoice(':id'),
    Component: lazyNamed('InvoicePage', () => import('./pages/invoice-page.tsx')),
  },
  { path: screens.quotes(), Component: lazyNamed('QuotesPage', () => import('./pages/quotes-page.tsx')) },
  { path: screens.quote(':id'), Component: lazyNamed('QuotePage', () => import('./pages/quote-page.tsx')) },
  { path: screens.due(), Component: lazyNamed('DuePage', () => import('./pages/due-page.tsx')) },
  {
    path: screens.inventory(),
    Component: lazyNamed('InventoryPage', () => import('./pages/inventory-page.tsx')),
  },
  { path: screens.reports(), Component: lazyNamed('ReportsPage', () => import('./pages/reports-page.tsx')) },
  { path: screens.emails, Component: lazyNamed('EmailsPage', () => import('./pages/emails-page.tsx')) },
  { path: screens.settings, Component: lazyNamed('SettingsPage', () => import('./pages/settings-page.tsx')) },
];

const EVERYONE: RouteObject[] = [
  { index: true, Component: HomePage },
  {
    path: screens.job(':id'),
    Component: lazyNamed('WorkReportPage', () => import('./pages/work-report-page.tsx')),
  },
  { path: screens.callOut, Component: lazyNamed('CallOutPage', () => import('./pages/call-out-page.tsx')) },
  { path: screens.sync, Component: lazyNamed('SyncPage', () => import('./pages/sync-page.tsx')) },
  { path: screens.install, Component: lazyNamed('InstallPage', () => import('./pages/install-page.tsx')) },
  { path: '*', Component: NotFoundPage },
];

export function createRouter(): DataRouter {
  const pages = [...EVERYONE, { Component: AdminOnly, children: OFFICE }];
  // The inner boundary keeps the frame around a screen's error. The outer catches the frame's own.
  return createBrowserRouter([
    {
      path: '/',
      Component: Frame,
      ErrorBoundary: ErrorPage,
      children: [{ ErrorBoundary: ErrorPage, children: pages }],
    },
  ]);
}
