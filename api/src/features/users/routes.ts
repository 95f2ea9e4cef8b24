import { userFields } from '@pilotlight/sync-protocol/records/user';
import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { colleagueRest, listedUserRest } from '@pilotlight/sync-protocol/wire/office';
import type { ListedUser } from '@pilotlight/sync-protocol/wire/office';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { userKind } from '../../store/records.ts';
import type { Reader } from '../../store/write.ts';
import { daysUsedBy, holidayYear } from '../holidays/days-used.ts';
import { idParams, readerOf, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { updateUser } from './commands.ts';
import { allUsers, listColleagues } from './queries.ts';
import type { UserRow } from './queries.ts';

function userReply(reader: Reader, user: UserRow): Rest<ListedUser> {
  const holidayDaysUsed = daysUsedBy(reader.db, user.id, holidayYear(reader));
  return listedUserRest.write({ ...user, engineer: isEngineer(user), admin: isAdmin(user), holidayDaysUsed });
}

export function userRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { reply: record } = listedUserRest;

  api.get(
    '/api/appUsers',
    {
      config: { access: 'staff' },
      schema: { summary: 'Active users', response: { 200: z.array(colleagueRest.reply) } },
    },
    () =>
      listColleagues(store.db)
        .filter((user) => user.active)
        .map((user) => colleagueRest.write(user)),
  );

  api.get(
    '/api/users',
    {
      config,
      schema: { summary: 'Every user, with their roles and holiday', response: { 200: z.array(record) } },
    },
    (request) => allUsers(store.db).map((user) => userReply(readerOf(store, request), user)),
  );

  api.put(
    '/api/users/:id',
    {
      config,
      schema: {
        summary:
          "Change a user's allowance, card number or working days and hours, or whether they are active",
        params: idParams,
        body: restRecord(userFields).body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateUser(write, request.params.id, request.body),
        read: (reader) => userReply(reader, userKind.get(reader.db, request.params.id)),
      }),
  );
}
