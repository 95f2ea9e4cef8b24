import { cpSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { formOf } from '../../api/test/caller.ts';
import { openFirm } from '../../api/test/open-firm.ts';
import type { Person, TestFirm } from '../../api/test/open-firm.ts';
import { picture } from '../../api/test/pictures.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { deviceAt } from '../support/device.ts';
import { signInSampleUser } from './sample.ts';
import { placesIn, shapeOf } from './schema.ts';
import type { Schema } from './schema.ts';

const ROLES = { office: 'admin', field: 'engineer' };

type Packs = { key: string; data: unknown }[];

/** One person's packs, as an admin and as an engineer. */
export type Views = Record<keyof typeof ROLES, Packs>;

/** Today's server on the data in a release's folder. The caller closes it. */
export async function openFrozenFirm(folder: string): Promise<TestFirm> {
  const firm = await openFirm();
  await firm.restart(() => {
    rmSync(firm.dataDir, { recursive: true });
    cpSync(path.join(folder, 'server'), firm.dataDir, { recursive: true });
  });
  // The sample has no logo, and no time off over a bank holiday, so those parts of its packs would be empty.
  const user = await signInSampleUser(firm);
  await user.create('/api/settings/logo', formOf({ image: await picture() }));
  await user.create('/api/holidayEvents', {
    appuser_id: user.id,
    dateStart: '2026-08-28',
    dateEnd: '2026-09-01',
  });
  return firm;
}

async function inEachView(firm: TestFirm, fetchPacks: (user: Person) => Promise<Packs>): Promise<Views> {
  const packsAs = async (role: string) =>
    (await fetchPacks(await signInSampleUser(firm, [role]))).map(({ key, data }) => ({ key, data }));
  return { office: await packsAs(ROLES.office), field: await packsAs(ROLES.field) };
}

const pullIn = (folder: string) => JSON.parse(readFileSync(path.join(folder, 'requests.json'), 'utf8')).pull;

/** The packs that a release's phone holds, and that today's server would leave it with. */
export async function keptByReleasedApp(firm: TestFirm, folder: string): Promise<string[]> {
  const request = pullIn(folder);
  const { packs, drop } = (await (await signInSampleUser(firm)).post('/api/sync/pull', request)).body;
  const replaced = [...drop, ...packs.map(({ key }: Packs[number]) => key)];
  return Object.keys(request.held).filter((key) => !replaced.includes(key));
}

/** The answers to the pull in a release's folder, sent as if the phone held nothing. */
export function sentToReleasedApp(firm: TestFirm, folder: string): Promise<Views> {
  const request = pullIn(folder);
  return inEachView(firm, async (user) => {
    const { status, body } = await user.post('/api/sync/pull', { ...request, held: {} });
    if (status !== 200) throw new Error(`The released pull was refused: ${JSON.stringify(body)}`);
    return body.packs;
  });
}

export function sentToTodaysApp(firm: TestFirm): Promise<Views> {
  return inEachView(firm, async (user) => {
    const device = deviceAt(firm, user);
    await pull(device);
    return device.replica.packs.toArray();
  });
}

function shapeOfPacks(packs: Packs): Schema {
  const kinds = [...Map.groupBy(packs, ({ key }) => key.split(':')[0]!)];
  const shapes = kinds.map(([kind, alike]) => [kind, shapeOf(alike.map(({ data }) => data))]);
  return { type: 'object', properties: Object.fromEntries(shapes) };
}

/** Its places read like `.field.customer.visits[].status`. */
export function shapeOfViews({ office, field }: Views): Schema {
  return { type: 'object', properties: { office: shapeOfPacks(office), field: shapeOfPacks(field) } };
}

/** Whatever a release sent to the office alone, and today's server sends to an engineer. */
export function leakFaults(released: Views, today: Views): string[] {
  const places = (packs: Packs) => new Set(placesIn(shapeOfPacks(packs)));
  const leaked = places(released.office).difference(places(released.field)).intersection(places(today.field));
  return [...leaked].map((place) => `packs.field${place}: was for the office alone`);
}
