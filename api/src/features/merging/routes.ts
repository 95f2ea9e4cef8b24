import { rowId } from '@pilotlight/sync-protocol/records/fields';
import { accountRest } from '@pilotlight/sync-protocol/wire/accounts';
import { customerRest } from '@pilotlight/sync-protocol/wire/listed';
import { accountPreviewRest, customerPreviewRest } from '@pilotlight/sync-protocol/wire/merging';
import type { PreviewRest } from '@pilotlight/sync-protocol/wire/merging';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { rehearse } from '../../store/rehearse.ts';
import { listedAccount } from '../accounts/queries.ts';
import { idParams, idText, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { ACCOUNTS, CUSTOMERS, merge, mergeOnce } from './commands.ts';
import type { Mergeable } from './commands.ts';

interface Spelling<Row> {
  url: string;
  record: z.ZodType;
  write(this: void, row: Row): unknown;
  preview: PreviewRest<Row>;
}

export function mergeRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const body = restRecord(z.object({ into: rowId })).bodyNeeding('into');

  function offer<Row>(kind: Mergeable<Row>, { url, record, write: spell, preview }: Spelling<Row>): void {
    api.get(
      url,
      {
        config,
        schema: {
          summary: `What merging this ${kind.name} into another would do`,
          params: idParams,
          querystring: z.object({ into: idText }),
          response: { 200: preview.reply },
        },
      },
      ({ actor, params: { id }, query: { into } }) =>
        preview.write(rehearse(store, actor, (write) => merge(write, kind, { id, into }))),
    );

    api.post(
      url,
      {
        config,
        schema: {
          summary: `Move all that this ${kind.name} has to another, and delete it`,
          params: idParams,
          body,
          response: { 200: record },
        },
      },
      (request) => {
        const asked = { id: request.params.id, into: request.body.into ?? 0 };
        return restCommand(store, request, (write) => spell(mergeOnce(write, kind, asked)));
      },
    );
  }

  offer(CUSTOMERS, {
    url: '/api/customer/:id/merge',
    record: customerRest.reply,
    write: (customer) => customerRest.write(customer),
    preview: customerPreviewRest,
  });
  offer(ACCOUNTS, {
    url: '/api/accounts/:id/merge',
    record: accountRest.reply,
    write: (account) => accountRest.write(listedAccount(store.db, account)),
    preview: accountPreviewRest,
  });
}
