import type { Dashboard } from '@pilotlight/sync-protocol/wire/lookups';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useKeyStats } from '../../../data/dashboard.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import classes from './key-stats.module.css';

type Tile = [count: Exclude<keyof Dashboard, 'thisWeek'>, label: string, list: string];

function currentPayers(serviceCarePayFreq: string): string {
  return screens.customers({ serviceCarePayFreq, currentCustomer: '1' });
}

function tiles(thisWeek = ''): Tile[] {
  return [
    // The empty search sets aside a remembered one, so that the list agrees with the tile.
    ['customers', 'Number of Customers', `${screens.customers()}?quicksearch=`],
    ['currentCustomers', 'Current Customers', screens.customers({ currentCustomer: '1' })],
    ['workReports', 'Number of Work Reports', screens.jobs()],
    ['jobsThisWeek', 'Jobs this week', screens.jobs({ dateWorkCarriedOut: thisWeek })],
    ['serviceCareCustomers', 'Current Service Care Customers', currentPayers('Monthly,Yearly')],
    ['monthlyPayers', 'Monthly Paying Service Care Customers', currentPayers('Monthly')],
    ['yearlyPayers', 'Yearly Paying Service Care Customers', currentPayers('Yearly')],
    ['directDebitCustomers', 'Customers on Direct Debit', screens.customers({ goCardless: '1' })],
  ];
}

export function KeyStats(): ReactNode {
  const { data, error, refetch } = useKeyStats();
  return (
    <Section title="Key Stats">
      {/* The strip has already said that there is no connection. */}
      {!isOutOfTouch(error) && <LoadFailure error={error} stale={Boolean(data)} onRetry={refetch} />}
      <div className={classes.stats} aria-busy={!data && !error}>
        {tiles(data?.thisWeek).map(([count, label, list]) => (
          <Link key={count} to={list} className={`${classes.stat} mantine-focus-auto`}>
            <b>{data?.[count].toLocaleString('en-GB') ?? '–'}</b> {label}
          </Link>
        ))}
      </div>
    </Section>
  );
}
