import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { GraphSettings } from '../../platform/graph-settings.ts';
import type { Issuer } from '../../platform/issuer.ts';
import { askMicrosoft, graphToken, NoAnswer, Refusal, SECRET_ADVICE } from '../../platform/microsoft.ts';
import { Problem } from '../../platform/problem.ts';

const REQUEST_TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 5;
const FIRST_BACK_OFF_MS = 500;
/** An admin is waiting for the answer, so a longer wait is passed on to them. */
const LONGEST_WAIT_MS = 30_000;
const PASSING_STATUSES = [429, 503, 504];

export interface Graph {
  one<Value>(path: string, schema: z.ZodType<Value>): Promise<Value>;
  /** Every item on every page. It throws rather than give part of a list. */
  all<Item>(path: string, schema: z.ZodType<Item>): Promise<Item[]>;
}

const UNCHANGED = 'No user was changed.';
export const GRANT = 'Grant admin consent for Application.Read.All, GroupMember.Read.All and User.Read.All.';

const ADVICE: Record<number, string> = {
  ...SECRET_ADVICE,
  404: 'Check GRAPH_ROLES_APP_ID, or try again if a group has just been deleted.',
};

function unavailable(reason: string): Problem {
  return new Problem('issuer-unavailable', `${reason} ${UNCHANGED}`);
}

export function misconfigured(reason: string): Problem {
  return new Problem('not-configured', `${reason} ${UNCHANGED}`);
}

/** The application lacks the permissions to read the directory. */
export class NotPermitted extends Problem {}

function problemOf({ status, message }: Refusal): Problem {
  if (status === 403) return new NotPermitted('not-configured', `${message} ${GRANT} ${UNCHANGED}`);
  const advice = ADVICE[status];
  return advice
    ? misconfigured(`${message} ${advice}`)
    : unavailable(`${message} Try again in a few minutes.`);
}

async function patiently<Value>(tryOnce: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await tryOnce();
    } catch (error) {
      if (error instanceof NoAnswer) throw unavailable(error.message);
      if (!(error instanceof Refusal)) throw error;
      const waitMs = error.waitMs ?? FIRST_BACK_OFF_MS * 2 ** (attempt - 1);
      if (!PASSING_STATUSES.includes(error.status) || attempt === MAX_ATTEMPTS || waitMs > LONGEST_WAIT_MS)
        throw problemOf(error);
      await sleep(waitMs);
    }
  }
}

export async function openGraph(settings: GraphSettings, issuer: Issuer): Promise<Graph> {
  const patience = { timeoutMs: REQUEST_TIMEOUT_MS };
  const token = await patiently(() => graphToken(settings, issuer, patience));
  const call = { ...patience, headers: { authorization: `Bearer ${token.value}` } };
  const ask = <Value>(url: string, schema: z.ZodType<Value>): Promise<Value> =>
    patiently(() => askMicrosoft(url, call, schema));
  const addressOf = (path: string): string => `${settings.url}/v1.0/${path}`;
  return {
    one: (path, schema) => ask(addressOf(path), schema),
    async all<Item>(path: string, item: z.ZodType<Item>) {
      const pageSchema = z.object({ value: z.array(item), '@odata.nextLink': z.string().nullish() });
      const items: Item[] = [];
      const visited = new Set<string>();
      let next: string | null | undefined = addressOf(path);
      // A page can be empty and still have another after it.
      while (next) {
        if (URL.parse(next)?.origin !== settings.url || visited.has(next))
          throw unavailable('Microsoft Graph linked to a next page that cannot be followed.');
        visited.add(next);
        const page: z.infer<typeof pageSchema> = await ask(next, pageSchema);
        items.push(...page.value);
        next = page['@odata.nextLink'];
      }
      return items;
    },
  };
}
