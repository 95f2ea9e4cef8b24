import { Text } from '@mantine/core';
import type { Dashboard } from '@pilotlight/sync-protocol/wire/lookups';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useKeyStats } from '../../../data/dashboard.ts';
import { LinkCard } from '../../../ui/link-card.tsx';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import classes from './dashboard.module.css';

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
    <Section title="Key Stats" plain>
      <LoadFailure error={error} stale={Boolean(data)} onRetry={refetch} />
      <div className={classes.tiles} aria-busy={!data && !error}>
        {tiles(data?.thisWeek).map(([count, label, list]) => (
          <LinkCard key={count} to={list}>
            <Text fz={24} fw={650} lh={1.2}>
              {data?.[count].toLocaleString('en-GB') ?? '–'}
            </Text>
            <Text fz={13} c="dimmed" lh={1.3} mt={2}>
              {label}
            </Text>
          </LinkCard>
        ))}
      </div>
    </Section>
  );
}
