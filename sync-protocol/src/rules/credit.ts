import type { CreditAsk, Invoice, InvoiceLine } from '../records/invoice.ts';
import { formatPounds } from './money.ts';
import { roundQuantity } from './quantities.ts';
import { amounts, isNothing, less, lineAmounts, share, sumOf, thousandths } from './vat.ts';
import type { Amounts, Pricing } from './vat.ts';

/** What a credit note takes back of one line. An agreed reduction has no quantity. */
export interface Credit extends Amounts {
  invoiceLineId: number;
  quantity: number;
}

export type Left = Amounts & { quantity: number };

type Credited = Pricing & Pick<Invoice, 'lines'> & { creditNotes: { lines: Credit[] }[] };

export function leftOf(line: InvoiceLine, { creditNotes }: Pick<Credited, 'creditNotes'>): Left {
  const credits = creditNotes.flatMap(({ lines }) => lines).filter((each) => each.invoiceLineId === line.id);
  const quantity = roundQuantity(credits.reduce((left, each) => left - each.quantity, line.quantity));
  return { quantity, ...less(line, sumOf(credits)) };
}

/** What the first so many of a line come to. Each credit is a step between two of these, so the steps add up exactly. */
function firstOf(line: InvoiceLine, quantity: number, pricing: Pricing): Amounts {
  if (line.depositLineId === null) return lineAmounts({ ...line, quantity }, pricing);
  const part = (pence: number): number => share(pence, thousandths(quantity), 1000);
  return amounts(part(line.netPence), part(line.vatPence));
}

/** Undefined when it asks for more than is left. */
function takeFrom(line: InvoiceLine, ask: CreditAsk, invoice: Credited): Left | undefined {
  const left = leftOf(line, invoice);
  if (ask.amountPence !== undefined) {
    if (ask.amountPence >= left.totalPence) return ask.amountPence === left.totalPence ? left : undefined;
    const vatPence = share(ask.amountPence, left.vatPence, left.totalPence);
    return { quantity: 0, ...amounts(ask.amountPence - vatPence, vatPence) };
  }
  const { quantity = left.quantity } = ask;
  if (quantity >= left.quantity) return quantity === left.quantity && quantity > 0 ? left : undefined;
  const gone = line.quantity - left.quantity;
  const step = less(firstOf(line, gone + quantity, invoice), firstOf(line, gone, invoice));
  const fits = (part: keyof Amounts): boolean => Math.abs(step[part]) <= Math.abs(left[part]);
  return fits('netPence') && fits('vatPence') ? { quantity, ...step } : undefined;
}

/** A discount or a deposit makes an invoice worth less than its other lines. */
function refusalOfWhole(invoice: Credited, lines: Credit[]): string | undefined {
  const [whole, taken] = [sumOf(invoice.lines), sumOf(lines)];
  const left = sumOf(invoice.lines.map((line) => leftOf(line, invoice)));
  const after = less(left, taken);
  const parts = ['netPence', 'vatPence', 'totalPence'] as const;
  if (parts.some((part) => after[part] < Math.min(0, whole[part])))
    return `That is more than is left of the invoice, which is ${formatPounds(left.totalPence)} with ${formatPounds(left.vatPence)} of VAT. Take back its discount or deposit too.`;
  if (taken.totalPence < 0) return 'That would add to what is owed, which a credit note cannot do.';
  return undefined;
}

/** The lines of the next credit note. With nothing asked for, it takes back all that is left. */
export function planCredit(invoice: Credited, asks: CreditAsk[]): { lines: Credit[] } | { refusal: string } {
  const rest = invoice.lines.filter((line) => {
    const left = leftOf(line, invoice);
    return left.quantity > 0 || !isNothing(left);
  });
  if (rest.length === 0) return { refusal: 'All of this invoice has been credited already.' };

  const lines: Credit[] = [];
  const soFar = { ...invoice, creditNotes: [...invoice.creditNotes, { lines }] };
  for (const ask of asks.length > 0 ? asks : rest.map(({ id }) => ({ id }))) {
    const at = invoice.lines.findIndex(({ id }) => id === ask.id);
    const line = invoice.lines[at];
    if (!line) return { refusal: `This invoice has no line with the id ${ask.id}.` };
    const taken = takeFrom(line, ask, soFar);
    if (!taken) {
      const { quantity, totalPence } = leftOf(line, soFar);
      return {
        refusal: `That is more than is left of line ${at + 1}: a quantity of ${quantity}, worth ${formatPounds(totalPence)}.`,
      };
    }
    lines.push({ invoiceLineId: line.id, ...taken });
  }
  const refusal = refusalOfWhole(invoice, lines);
  return refusal ? { refusal } : { lines };
}

/** Whether credit notes have cancelled these lines, such as all of one job's. */
export function isCancelled(lines: InvoiceLine[], invoice: Pick<Credited, 'creditNotes'>): boolean {
  const left = lines.map((line) => ({ ...leftOf(line, invoice), whole: line.quantity }));
  return left.every(isNothing) && left.some(({ quantity, whole }) => quantity < whole);
}
