import { Button } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconFileOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Failure } from '../../../../data/office.ts';
import { useQuote } from '../../../../data/quotes.ts';
import { useFirmSettings } from '../../../../data/settings.ts';
import { usePanel } from '../../../../ui/navigation.ts';
import { Page } from '../../../../ui/page.tsx';
import { Empty, Loaded, LoadFailure } from '../../../../ui/states.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { EditQuote } from '../form/edit-quote.tsx';
import type { WithPicker } from '../picker.ts';
import { QuoteView } from './quote-view.tsx';

export function OpenQuote({ id, Picker }: WithPicker & { id: number }): ReactNode {
  const query = useQuote(id);
  const firm = useFirmSettings();
  const editing = usePanel('edit');
  const { data: quote, error, refetch } = query;
  const isGone = error instanceof Failure && (error.status === 404 || error.status === 400);

  // What is being typed stays even if a colleague sends or discards the draft, so that it can be copied.
  if (quote && editing.value) {
    const fate = isGone ? 'discarded' : quote.number && `sent as ${quote.number}`;
    return (
      <Page
        title="Edit quote"
        subtitle={<span className="typed">{quote.property}</span>}
        back={screens.quote(id)}
      >
        <Warnings of={fate ? [`This draft has been ${fate}, so changes cannot be saved.`] : []} />
        <Loaded query={firm}>
          {(settings) => <EditQuote quote={quote} firm={settings} onClose={editing.close} />}
        </Loaded>
      </Page>
    );
  }
  if (quote && !isGone) {
    return (
      <QuoteView quote={quote} Picker={Picker} onEdit={() => editing.open('draft')}>
        <LoadFailure error={error} stale onRetry={refetch} />
      </QuoteView>
    );
  }
  const list = (
    <Button component={Link} to={screens.quotes({ tab: 'all' })} variant="default">
      Go to Quotes
    </Button>
  );
  return (
    <Page title="Quote" back={screens.quotes()}>
      {isGone ? (
        <Empty icon={IconFileOff} title="There is no such quote" action={list}>
          It may have been a draft that was discarded.
        </Empty>
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Page>
  );
}
