import { nextNumbersRest } from '@pilotlight/sync-protocol/wire/numbers';
import type { Api } from '../../platform/http.ts';
import { restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { readNextNumbers, setNextNumbers } from './numbers.ts';

export function numberRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const response = { 200: nextNumbersRest.reply };

  api.get(
    '/api/settings/numbers',
    { config, schema: { summary: 'The next invoice, credit note and quote numbers', response } },
    () => nextNumbersRest.write(readNextNumbers(store.db)),
  );

  api.put(
    '/api/settings/numbers',
    {
      config,
      schema: {
        summary: 'Change the next numbers. After a restore, send `confirmed` to let invoices be issued again',
        body: nextNumbersRest.body,
        response,
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => setNextNumbers(write, request.body),
        read: ({ db }) => nextNumbersRest.write(readNextNumbers(db)),
      }),
  );
}
