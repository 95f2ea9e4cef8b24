import { knownRoles } from '@pilotlight/sync-protocol/rules/access';
import * as z from 'zod';
import type { GraphSettings } from '../../platform/graph-settings.ts';
import type { Issuer } from '../../platform/issuer.ts';
import type { Identity } from '../../platform/tokens.ts';
import { misconfigured, openGraph } from './graph.ts';
import type { Graph } from './graph.ts';

const applicationSchema = z.object({
  id: z.string(),
  appRoles: z.array(z.object({ id: z.string(), value: z.string().nullable() })),
});

const assignmentSchema = z.object({
  appRoleId: z.string(),
  principalId: z.string(),
  principalType: z.string(),
});

const accountSchema = z.object({
  id: z.string(),
  displayName: z.string().nullable(),
  accountEnabled: z.boolean().nullable(),
});

/** Entra gives a group's role to its direct members only, so groups inside it are not opened. */
async function idsGiven(graph: Graph, assignment: z.infer<typeof assignmentSchema>): Promise<string[]> {
  if (assignment.principalType !== 'Group') return [assignment.principalId];
  const path = `groups/${encodeURIComponent(assignment.principalId)}/members?$select=id&$top=999`;
  return (await graph.all(path, z.object({ id: z.string() }))).map((member) => member.id);
}

/** Everyone who can sign in and has one of our roles, as their token would describe them. */
export async function listRoleHolders(settings: GraphSettings, issuer: Issuer): Promise<Identity[]> {
  const graph = await openGraph(settings, issuer);
  const application = await graph.one(
    `servicePrincipals(appId='${settings.rolesAppId}')?$select=id,appRoles`,
    applicationSchema,
  );
  const ourRoles = new Map(
    application.appRoles.flatMap(({ id, value }) =>
      knownRoles([value ?? '']).map((role) => [id, role] as const),
    ),
  );
  if (ourRoles.size === 0)
    throw misconfigured('That registration has no admin or engineer role. Check GRAPH_ROLES_APP_ID.');

  const held = new Map<string, string[]>();
  const assignments = `servicePrincipals/${encodeURIComponent(application.id)}/appRoleAssignedTo`;
  for (const assignment of await graph.all(assignments, assignmentSchema)) {
    const role = ourRoles.get(assignment.appRoleId);
    if (!role) continue;
    for (const id of await idsGiven(graph, assignment)) held.set(id, [...(held.get(id) ?? []), role]);
  }

  // This drops what is not a person, and a leaver who keeps a role but has been blocked from signing in.
  const accounts = await graph.all('users?$select=id,displayName,accountEnabled&$top=999', accountSchema);
  return accounts
    .filter(({ id, accountEnabled }) => held.has(id) && accountEnabled !== false)
    .map(({ id, displayName }) => ({
      subject: id,
      name: displayName?.trim() || id,
      roles: knownRoles(held.get(id) ?? []),
    }));
}
