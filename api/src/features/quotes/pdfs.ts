import type { QuotePaper } from '@pilotlight/sync-protocol/paperwork/quote';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { quoteKind } from '../../store/quote-records.ts';
import type { Store } from '../../store/store.ts';
import { printOnce } from '../printing/printouts.ts';
import type { Services } from '../services.ts';
import { sentRow } from './queries.ts';
import { readQuote, termsOf } from './read.ts';

export function quotePaper(store: Store, id: number): QuotePaper {
  const asOf = { db: store.db, today: store.today() };
  return { quote: readQuote(asOf, id), terms: termsOf(asOf, quoteKind.get(store.db, id)) };
}

/** For one that has been sent. */
export function quotePdf(
  { store, printer }: Pick<Services, 'store' | 'printer'>,
  id: number,
): Promise<Upload> {
  const name = `Quote ${sentRow(store.db, id).number}`;
  return printOnce(store, { series: 'quote', recordId: id, name }, () =>
    printer('quote', quotePaper(store, id)),
  );
}
