import { hash } from 'node:crypto';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { auditPush } from './audit.ts';
import { ROLE_SETS } from './cast.ts';
import type { Person } from './cast.ts';
import { mergesIn } from './merges.ts';
import { permittedPacks } from './permitted.ts';
import type { Tab } from './phones.ts';
import { checkPrivacy } from './privacy.ts';
import { demand, stateOf } from './world.ts';
import type { World } from './world.ts';

export interface Request {
  url: string;
  method: string;
  headers: Record<string, string>;
  payload?: Buffer;
  operations: Operation[];
}

export interface Reply {
  status: number;
  headers: Record<string, unknown>;
  body: Buffer;
  /** Whether the server took work that it did not have before. */
  committed?: boolean;
}

export async function encode(url: string, { method = 'GET', body, ...init }: RequestInit): Promise<Request> {
  const headers = { ...(init.headers as Record<string, string>) };
  if (body instanceof FormData) {
    const form = new Response(body);
    headers['content-type'] = form.headers.get('content-type')!;
    const { operation } = JSON.parse(body.get('request') as string);
    return { url, method, headers, payload: Buffer.from(await form.arrayBuffer()), operations: [operation] };
  }
  if (typeof body !== 'string') return { url, method, headers, operations: [] };
  return { url, method, headers, payload: Buffer.from(body), operations: JSON.parse(body).operations ?? [] };
}

/** Whose token a request carries, with the roles that it had when the request left. */
function bearerOf({ people, server }: World, { headers }: Request): Person | undefined {
  for (const person of people) {
    const roles = ROLE_SETS.find(
      (set) => headers.authorization === `Bearer ${server.tokenOf(person.subject, set)}`,
    );
    if (roles) return { ...person, roles };
  }
  return undefined;
}

function countOutcomes(world: World, { url, operations }: Request, json: any): void {
  if (url.includes('/bytes/') && !json) world.count('file downloaded');
  if (json?.remaining > 0) world.count('pull paged');
  if (json?.drop?.length > 0) world.count('pack dropped');
  if (json?.packs?.some((pack: any) => pack.dropPieces?.length > 0)) world.count('piece replaced');
  if (json?.progress?.diary) world.count('diary came before the rest');
  if (json?.progress?.toList.length > 0) world.count('pieces asked for by name');
  if (operations.length > 0 && json?.results?.length === 0) world.count('restarted server took nothing');
}

/** Rule 25: the page that drops a merged customer leaves the phone with the survivor, if it is to have them at all. */
function checkSurvivorsCome(world: World, reader: Person, { held, opened }: any, { drop, packs }: any): void {
  for (const { goneUid, intoUid } of mergesIn(world.server.rows)) {
    const key = `customer:${intoUid}`;
    if (!drop.includes(`customer:${goneUid}`) || !permittedPacks(world, reader, opened)[key]) continue;
    const isSent = packs.some((pack: any) => pack.key === key);
    demand(isSent || key in held, 'never lost', () => `A merge took jobs off ${reader.subject}'s screen`);
  }
}

/** Release 0.1.0 takes every pack whole, and a tab of it can share a phone's storage with a newer one. */
function asOldApp(world: World, { phone }: Tab, payload: Buffer): Buffer {
  phone.hasOldApp = true;
  world.count('pulled as an old app');
  const { held, opened, device } = JSON.parse(payload.toString());
  return Buffer.from(JSON.stringify({ held, opened, device }));
}

/** Has the real server answer a tab's request, and checks what it did and what it said. */
export async function serve(world: World, tab: Tab, request: Request): Promise<Reply> {
  const { url, method, headers, operations } = request;
  const isOld = url.endsWith('/pull') && world.strikes(0.05);
  const payload = isOld ? asOldApp(world, tab, request.payload!) : request.payload;
  const bearer = bearerOf(world, request);
  const finishAudit = auditPush(world, operations, bearer);
  const response = await world.server.app().inject({ url, method: method as 'GET', headers, payload });

  const { statusCode: status, rawPayload: body } = response;
  const json = String(response.headers['content-type']).includes('json') ? response.json() : undefined;
  world.note(`${tab.name} ${url} ${status} ${json?.code ?? ''} ${hash('md5', body).slice(0, 8)}`);
  countOutcomes(world, request, json);
  if (url.endsWith('/pull') && status === 200) {
    tab.lastPulled = stateOf(world);
    checkSurvivorsCome(world, bearer!, JSON.parse(String(payload)), json);
  }
  if (json?.missing) tab.checkedReceipts = true;
  checkPrivacy(world, bearer, { url, status, body, json });
  return { status, headers: response.headers, body, committed: finishAudit(json?.results ?? []) };
}
