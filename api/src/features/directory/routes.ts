import { usersUpdateSchema } from '@pilotlight/sync-protocol/wire/directory';
import type { UsersUpdate } from '@pilotlight/sync-protocol/wire/directory';
import type { Api } from '../../platform/http.ts';
import { restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { listColleagues } from '../users/queries.ts';
import { followDirectory } from './commands.ts';
import { listRoleHolders } from './role-holders.ts';

const WITHOUT_GRAPH: UsersUpdate = {
  added: 0,
  updated: 0,
  deactivated: 0,
  message:
    'Microsoft Graph is not set up, so there is no list to read. Users appear here at their first sign-in.',
};

export function directoryRoutes(api: Api, { settings, store, tokens }: Services): void {
  const { graph } = settings;

  api.route({
    method: ['GET', 'POST'],
    url: '/api/appUsers/updateUsers',
    exposeHeadRoute: false,
    config: { access: 'admin' },
    schema: { summary: 'Update the users from Microsoft Entra', response: { 200: usersUpdateSchema } },
    async handler(request) {
      if (!graph) return WITHOUT_GRAPH;
      const knownIds = listColleagues(store.db).map((user) => user.id);
      const holders = await listRoleHolders(graph, tokens.issuer);
      return restCommand(store, request, (write) => followDirectory(write, { holders, knownIds }));
    },
  });
}
