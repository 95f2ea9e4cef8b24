import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { uploadsIn } from '@pilotlight/sync-protocol/wire/packs';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { fetchBytes, heldChecksums } from './bytes.ts';
import { isStorageFull } from './databases.ts';
import type { Device } from './device.ts';
import { Failure, isAboutRequest, isFailure } from './failure.ts';
import { readPacks } from './read-packs.ts';
import type { Replica } from './replica.ts';
import type { Chunk } from './reply.ts';
import { sortPacks } from './view.ts';

/** Sorts before a later day, and anything with no visit to come sorts last. */
function neededBy(pack: CustomerPack, userId: number, today: Day): string {
  const coming = pack.visits.filter((visit) => visit.userId === userId && visit.dateEnd >= today);
  return coming.map((visit) => (visit.dateStart > today ? visit.dateStart : today)).toSorted()[0] ?? 'never';
}

/** Every file that the packs list, the soonest needed first. */
function listedUploads({ state, packs }: Awaited<ReturnType<typeof readPacks>>): Upload[] {
  const { customers, shared } = sortPacks(packs);
  const soonestFirst = customers
    .map((pack) => ({ pack, when: neededBy(pack, state?.profile.id ?? 0, state?.completed?.today ?? '') }))
    .toSorted((a, b) => Number(a.when > b.when) - Number(a.when < b.when))
    .flatMap(({ pack }) => uploadsIn(pack));
  return shared.settings?.logo ? [shared.settings.logo, ...soonestFirst] : soonestFirst;
}

function withinBudget(uploads: Upload[], budgetBytes: number): Upload[] {
  let left = budgetBytes;
  return [...new Map(uploads.map((upload) => [upload.sha256, upload])).values()].filter((upload) => {
    if (upload.sizeBytes > left) return false;
    left -= upload.sizeBytes;
    return true;
  });
}

/** The files that should be on the device, by the replica as it stood at one generation. */
interface Plan {
  generation: string | undefined;
  wanted: Upload[];
}

/** Screens wait for this transaction, so the listing is done outside it. False if the plan is out of date. */
function writeUnder(replica: Replica, plan: Plan, write: () => Promise<unknown>): Promise<boolean> {
  return replica.transaction('rw', replica.state, replica.bytes, async () => {
    if ((await replica.state.get('state'))?.generation !== plan.generation) return false;
    await write();
    return true;
  });
}

/** Removes the bytes that no pack lists or that the budget has no room for. It gives those that should be here. */
export async function dropUnwantedBytes({ replica }: Device, budgetBytes: number): Promise<Plan> {
  for (;;) {
    const read = await readPacks(replica);
    const plan = {
      generation: read.state?.generation,
      wanted: withinBudget(listedUploads(read), budgetBytes),
    };
    const keep = new Set(plan.wanted.map((upload) => upload.sha256));
    const unwanted = (await replica.bytes.toCollection().primaryKeys()).filter((sha256) => !keep.has(sha256));
    if (unwanted.length === 0 || (await writeUnder(replica, plan, () => replica.bytes.bulkDelete(unwanted))))
      return plan;
  }
}

/** What has arrived of the file that was last under way on each device. */
const underWay = new WeakMap<Replica, { sha256: string; arrived: Chunk[] }>();

/** Gives null if it had to give way. The next try carries on from there, as it does after a cut. */
async function fetchInRoom(device: Device, upload: Upload, room: AbortSignal): Promise<ArrayBuffer | null> {
  const last = underWay.get(device.replica);
  const arrived = last?.sha256 === upload.sha256 ? last.arrived : [];
  underWay.set(device.replica, { sha256: upload.sha256, arrived });
  try {
    return await fetchBytes(device, upload, { arrived, signal: room, background: true });
  } catch (error) {
    if (room.aborted && isFailure(error, 'unreachable')) return null;
    throw error;
  }
}

/** Fetches the files that the device lacks. They are listed again only after a pull, so a new job's go first. */
export async function downloadBytes(device: Device, budgetBytes: number): Promise<void> {
  const { replica, link } = device;
  const failed = new Map<string, Failure>();
  let plan: Plan;
  let lacking: Upload[] = [];

  async function list(): Promise<void> {
    plan = await dropUnwantedBytes(device, budgetBytes);
    const held = await heldChecksums(device);
    lacking = plan.wanted.filter(({ sha256 }) => !held.has(sha256) && !failed.has(sha256));
  }

  /** Its pack may have been dropped while it was on its way. */
  async function storeIfWanted(sha256: string, bytes: ArrayBuffer): Promise<void> {
    while (!(await writeUnder(replica, plan, () => replica.bytes.put({ sha256, bytes })))) {
      await list();
      if (!lacking.some((upload) => upload.sha256 === sha256)) return;
    }
    lacking = lacking.filter((upload) => upload.sha256 !== sha256);
  }

  await list();
  for (let [next] = lacking; next; [next] = lacking) {
    try {
      const bytes = await fetchInRoom(device, next, await link.spare());
      if (bytes) await storeIfWanted(next.sha256, bytes);
      else await link.spare().then(list);
    } catch (error) {
      if (isStorageFull(error)) return;
      if (!isAboutRequest(error)) throw error;
      failed.set(next.sha256, error);
      lacking.shift();
    }
  }
  if ([...failed.values()].some(({ kind }) => kind === 'fault')) throw new Failure('fault');
}
