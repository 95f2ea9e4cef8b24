import type { Quote, QuoteTerms } from '../records/quote.ts';
import { formatDay } from '../rules/days.ts';
import { canBeCancelled } from '../rules/quotes.ts';
import { lines, passage, together } from './blocks.ts';
import { factRow, figures, linesTable, smallPrint, totalsOf } from './money-blocks.ts';
import type { Figure } from './money-blocks.ts';
import { onPages } from './page.ts';
import type { Block, Layout } from './pdf.ts';

export interface QuotePaper {
  quote: Quote;
  terms: QuoteTerms;
}

/** On a page of its own, so that the form can be sent back without the prices. */
function cancellation({ seller, cancellationNotice, cancellationForm }: QuoteTerms, name: string): Block {
  const address = seller.address.split(/,?\s*\n/).join(', ');
  const to = [seller.name, address, seller.email].filter(Boolean).join(', ');
  return {
    pageBreak: 'before',
    stack: [
      ...passage('Your right to cancel', cancellationNotice),
      ...passage('Cancellation form', lines(`To: ${to}`, `About: ${name}\n`, cancellationForm)),
    ],
  };
}

export function layOutQuote({ quote, terms }: QuotePaper, logo?: string): Layout {
  const { number, chargesVat, depositPence, totalPence, revisesNumber } = quote;
  const name = number ? `Quote ${number}` : 'Draft quote';
  const reference: [string, string] = [
    number ?? 'Not sent',
    revisesNumber ? `Replaces ${revisesNumber}` : '',
  ];
  const deposit: Figure[] = [
    ['Deposit, when you accept', depositPence],
    ['The rest, when the work is done', totalPence - depositPence],
  ];
  // A householder is shown each price with VAT, however it was typed.
  const pricing = { chargesVat, pricesIncludeVat: quote.pricesIncludeVat || canBeCancelled(quote) };
  return onPages({ firm: terms.seller, logo, title: 'Quote', reference, name, isDraft: !number }, [
    together(
      ...factRow([
        ['To', lines(terms.payerName, terms.payerAddress)],
        ['Property', terms.property],
      ]),
      together(
        ...factRow([
          ['Date', formatDay(quote.sentOn)],
          ['Valid until', formatDay(terms.validUntil)],
        ]),
      ),
    ),
    ...passage('The work', quote.summary),
    linesTable(quote.lines, pricing),
    figures([
      ...totalsOf(quote.lines, pricing, chargesVat ? 'Total with VAT' : 'Total'),
      ...(depositPence > 0 ? deposit : []),
    ]),
    ...passage('Notes', quote.notes),
    smallPrint(terms.seller),
    ...(canBeCancelled(quote) ? [cancellation(terms, name)] : []),
  ]);
}
