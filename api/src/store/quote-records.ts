import { recordKind } from './kinds.ts';
import { withPayer } from './money-records.ts';
import { documentKind } from './records.ts';
import { quotes, unquotedSheets } from './tables/quotes.ts';

export const quoteKind = recordKind({ name: 'quote', table: quotes, belongs: withPayer });

export const unquotedSheetKind = recordKind({
  name: 'no quote needed',
  table: unquotedSheets,
  belongs: ({ customerId = null }: { id: number; customerId?: number | null }) =>
    withPayer({ customerId, accountId: null }),
  joined: (db, { jobSheetId }) => ({ customerId: documentKind.get(db, jobSheetId).customerId }),
});
