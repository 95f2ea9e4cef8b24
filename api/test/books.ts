import { parseSignedPounds } from '@pilotlight/sync-protocol/rules/money';
import { parse } from 'csv-parse/sync';
import type { Answer, Caller } from './caller.ts';
import { readPdf } from './pdf-text.ts';

export const pence = (pounds: string | number) => parseSignedPounds(String(pounds).replace(/[£,]/g, ''))!;

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export function rowsOf({ status, body }: Pick<Answer, 'status' | 'body'>): Record<string, any>[] {
  if (status !== 200) throw new Error(`No CSV: ${status} ${body.detail}`);
  return parse(body, { bom: true, columns: true });
}

export async function pdfText(admin: Caller, url: string) {
  const { status, body, bytes } = await admin.get(url);
  if (status !== 200) throw new Error(`No PDF: ${status} ${body.detail}`);
  return (await readPdf(bytes)).text;
}

const AMOUNT = /-?£[\d,]+\.\d\d/g;

/** A statement's figures, read back from its text. Each entry has its amount and then the balance. */
export async function statementAt(admin: Caller, url: string) {
  const text = await pdfText(admin, url);
  const amountsAfter = (words: string) => (text.split(words)[1]?.match(AMOUNT) ?? []).map(pence);
  const [opening = NaN, ...rest] = amountsAfter('Opening balance');
  return {
    text,
    ages: amountsAfter('Not yet due').slice(0, 6),
    opening,
    amounts: rest.filter((_, at) => at % 2 === 0),
    balances: rest.filter((_, at) => at % 2 === 1),
    closing: rest.at(-1) ?? opening,
  };
}

/** In the order that a statement prints them. */
export const agesOf = (debt: any): number[] =>
  [debt.notDue, debt.upTo30, debt.upTo60, debt.upTo90, debt.over90, debt.credit].map(pence);
