import { accountFields } from '@pilotlight/sync-protocol/records/account';
import type { Account } from '@pilotlight/sync-protocol/records/account';
import { accountRest, twinsSchema } from '@pilotlight/sync-protocol/wire/accounts';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { accountList } from '../lists/account-columns.ts';
import { listParameters, listRequest, pageParameters, sliceAsked } from '../lists/parameters.ts';
import { idParams, idText, noContent, optionalParam, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createAccount, deleteAccount, updateAccount } from './commands.ts';
import { getAccount, listedAccount } from './queries.ts';

export function accountRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const { body } = restRecord(accountFields);
  const newBody = restRecord(accountFields).bodyNeeding('name');
  const { reply: record } = accountRest;
  const replyWith = (account: Account): Rest<ListedAccount> =>
    accountRest.write(listedAccount(store.db, account));

  api.get(
    '/api/accounts',
    {
      config,
      schema: {
        summary: 'Landlords and letting agents, and how many match',
        querystring: listParameters(accountList(store.db)),
        response: { 200: z.tuple([z.array(record), z.int()]) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'accountPage', listRequest(query, store.today())),
  );

  api.get(
    '/api/accounts/twins',
    {
      config,
      schema: {
        summary: 'Pairs of accounts that may be the same landlord or agent, and how many there are',
        querystring: z.strictObject({
          account_id: optionalParam(idText).describe("Only this account's"),
          ...pageParameters,
        }),
        response: { 200: z.tuple([z.array(twinsSchema), z.int()]) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'twinPage', { accountId: query.account_id, slice: sliceAsked(query) }),
  );

  api.post(
    '/api/accounts',
    { config, schema: { summary: 'Add an account', body: newBody, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) => replyWith(createAccount(write, request.body)));
    },
  );

  api.get(
    '/api/accounts/:id',
    {
      config,
      schema: {
        summary: 'One account, or the one that it was merged into',
        params: idParams,
        response: { 200: record },
      },
    },
    ({ params }) => replyWith(getAccount(store.db, params.id)),
  );

  api.put(
    '/api/accounts/:id',
    {
      config,
      schema: {
        summary: 'Change an account, and so the landlord of each of its homes',
        params: idParams,
        body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateAccount(write, request.params.id, request.body),
        read: ({ db }) => replyWith(getAccount(db, request.params.id)),
      }),
  );

  api.delete(
    '/api/accounts/:id',
    {
      config,
      schema: { summary: 'Delete an account that has no homes', params: idParams, response: noContent },
    },
    (request, reply) => {
      restCommand(store, request, (write) => deleteAccount(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
