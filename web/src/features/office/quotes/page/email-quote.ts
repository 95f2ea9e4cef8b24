import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { writeEmail } from '../../../../data/emailing.ts';
import { quotePdf } from '../../../../data/quotes.ts';

/** What sending a draft does to it, however it is given. */
export function freezingInWords({ revisesNumber }: Quote): string {
  const replaces = revisesNumber ? ` It replaces ${revisesNumber}.` : '';
  return `It takes the next number, and cannot be changed afterwards.${replaces}`;
}

export function emailQuote(quote: Quote): void {
  const { id, number } = quote;
  writeEmail({
    title: `Email ${number ?? 'this quote'}`,
    ask: { kind: 'quote', id },
    load: () => quotePdf(id),
    caution: number ? undefined : `This is a draft until you send it. ${freezingInWords(quote)}`,
  });
}
