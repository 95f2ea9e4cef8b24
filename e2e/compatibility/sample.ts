import { IDBFactory } from 'fake-indexeddb';
import { seededDice } from '../../api/src/demo/firm/dice.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { readParts } from '../../web/src/offline/read-packs.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { readView } from '../../web/src/offline/view.ts';
import { fillFirm, STAFF } from '../simulation/cast.ts';
import type { Person } from '../simulation/cast.ts';
import { PLAYS } from '../simulation/operations.ts';
import type { Facts, Play, Scene } from '../simulation/plays/play.ts';
import { deviceAt, syncFully } from '../support/device.ts';

export const LABEL = { customer: 'Bhatt', address: '2 Mill Lane', date: '2026-07-02' };

const NO_FACTS = { idOf: () => 0, wasDeleted: () => false } as unknown as Facts;

/** An admin who is also an engineer can queue every kind of operation. */
export function signInSampleUser(firm: TestFirm, roles = ['admin', 'engineer']) {
  return firm.person('Gwen Griffiths', roles);
}

/** The simulation's invented firm, and a phone that has just synced with it. */
export async function openSample(firm: TestFirm) {
  const staff: Person[] = [];
  for (const { name, roles } of STAFF) staff.push({ ...(await firm.person(name, roles)), roles });
  await fillFirm(firm, staff);
  const indexedDB = new IDBFactory();
  const device = deviceAt(firm, await signInSampleUser(firm), { indexedDB });
  await syncFully(device);
  return { device, indexedDB, user: staff.at(-1)! };
}

async function saveOne(
  device: Device,
  user: Person,
  { definition, invent, attachment: file }: Play,
): Promise<unknown> {
  const words = `Łukasz’s boiler, ${definition.name} ${await device.outbox.operations.count()}`;
  const choose: Scene['choose'] = (items) => items.toSorted((a: any, b: any) => b.id - a.id)[0];
  const args = invent({
    view: await readView(device),
    parts: await readParts(device.replica),
    user,
    dice: { ...seededDice(words), chance: (probability) => probability >= 0.5 },
    today: TODAY,
    words,
    choose,
  });
  if (!args) throw new Error(`The sample firm gives no chance to play ${definition.name}.`);
  const attachment = file && (await attach(new Uint8Array(file.bytes(words)).buffer, file.mediaType));
  await saveWork(device, [{ definition, args, label: LABEL, attachment }], {
    bytes: attachment && [attachment],
  });
  return args;
}

/** Queues every version of every operation. Each that adds a record goes twice, as another may remove one. */
export async function saveOneOfEach(device: Device, user: Person): Promise<void> {
  for (const play of PLAYS) {
    const effects = play.effects(await saveOne(device, user, play), NO_FACTS);
    if (effects.some((effect) => effect.isNew)) await saveOne(device, user, play);
  }
}
