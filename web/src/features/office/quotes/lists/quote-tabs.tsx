import { Button, Stack, Tabs, Text } from '@mantine/core';
import { IconFileDescription, IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useQuoteCounts, useQuotes } from '../../../../data/quotes.ts';
import { usePagedView } from '../../../../ui/pages.tsx';
import { Empty } from '../../../../ui/states.tsx';
import { SearchBox } from '../../../../ui/table/quick-search.tsx';
import { LongList } from './long-list.tsx';
import { QuoteRow } from './quote-row.tsx';
import { ToWrite } from './to-write.tsx';
import classes from '../quotes.module.css';

const TABS: [tab: string, label: string][] = [
  ['toWrite', 'To write'],
  ['draft', 'Drafts'],
  ['sent', 'Sent'],
  ['accepted', 'Accepted'],
  ['declined', 'Declined'],
  ['expired', 'Expired'],
  ['all', 'All quotes'],
];

function Quotes({ tab, search }: { tab: string; search: string }): ReactNode {
  const list = useQuotes({ status: tab === 'all' ? '' : tab, search });
  const empty = search ? (
    <Empty icon={IconSearch} title="Nothing matches" />
  ) : (
    <Empty icon={IconFileDescription} title={tab === 'all' ? 'No quotes yet' : `No ${tab} quotes`}>
      Start one with New quote, here or on a customer's page.
    </Empty>
  );
  return (
    <LongList list={list} empty={empty}>
      {(quote) => <QuoteRow key={quote.id} quote={quote} about={[quote.payerName, quote.property]} />}
    </LongList>
  );
}

export function QuoteTabs(): ReactNode {
  const { params, change } = usePagedView();
  const counts: Partial<Record<string, number>> = useQuoteCounts().data ?? {};
  const [tab = 'toWrite'] = TABS.find(([name]) => name === params.get('tab')) ?? [];
  const search = params.get('search') ?? '';
  const notNeeded = params.get('show') === 'not-needed';
  return (
    <>
      <SearchBox
        value={search}
        hint="A quote's number or summary, an account, or a customer's name, address or phone"
        onSearch={(typed) => change({ search: typed })}
      />
      <Tabs
        value={tab}
        onChange={(next) => next && change({ tab: next, show: '' })}
        classNames={{ tab: classes.tab }}
      >
        <Tabs.List aria-label="Quotes">
          {TABS.map(([name, label]) => (
            <Tabs.Tab key={name} value={name}>
              {label}{' '}
              <Text span inherit c="dimmed">
                {!search && counts[name] ? counts[name].toLocaleString('en-GB') : ''}
              </Text>
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(([name]) => (
          <Tabs.Panel key={name} value={name} pt="sm">
            {name === tab && (
              <Stack gap="sm">
                {tab === 'toWrite' ? (
                  <ToWrite
                    key={String(notNeeded)}
                    search={search}
                    notNeeded={notNeeded}
                    onSwitch={() => change({ show: notNeeded ? '' : 'not-needed' })}
                  />
                ) : (
                  <Quotes tab={tab} search={search} />
                )}
                {search && tab !== 'all' && (
                  <Button variant="subtle" onClick={() => change({ tab: 'all', show: '' })}>
                    Search all quotes
                  </Button>
                )}
              </Stack>
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </>
  );
}
