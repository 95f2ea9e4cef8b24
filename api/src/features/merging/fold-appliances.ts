import { applianceAndPlace, applianceFields } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance, ApplianceFields } from '@pilotlight/sync-protocol/records/appliance';
import { hasSerial } from '@pilotlight/sync-protocol/rules/covers';
import { eq } from 'drizzle-orm';
import { mergedInto } from '../../store/merges.ts';
import { applianceKind, coveredApplianceKind } from '../../store/records.ts';
import { insertWithoutHistory, updateRow } from '../../store/rows.ts';
import { coveredAppliances } from '../../store/tables/appliances.ts';
import type { appliances } from '../../store/tables/appliances.ts';
import { dateEntries } from '../../store/tables/date-entries.ts';
import type { Write } from '../../store/write.ts';
import { updateAppliance } from '../appliances/commands.ts';
import { tickedIds } from '../appliances/queries.ts';
import { latestOf } from '../due/replay.ts';
import { contradict, fillBlanks, overruledIn } from './combine.ts';
import type { Pair } from './combine.ts';
import { followFoldedAppliance } from './join-reminders.ts';
import { leaveForwardingAddress, retire } from './retire.ts';

type Stored = typeof appliances.$inferSelect;

/** Its dates are left to the ledger. */
const GROUPS: (keyof ApplianceFields)[][] = [
  ['make', 'model'],
  ['serialNumber'],
  ['location'],
  ['flueType'],
  ['removed'],
];

const shareSerial = (one: Appliance, other: Pick<Appliance, 'type' | 'serialNumber'>): boolean =>
  one.type === other.type && hasSerial(one, other.serialNumber);

/**
 * The appliances that are on both records: those of one type and serial number, and then each home's only one of a
 * type, if nothing that is known of the two differs.
 */
export function twinAppliances(homes: Pair<Stored[]>): Pair<Stored>[] {
  const onlyOne = (home: Stored[], { type }: Appliance): Stored | undefined => {
    const inUse = home.filter((each) => each.type === type && !each.removed);
    return inUse.length === 1 && type !== 'Other' ? inUse[0] : undefined;
  };
  const twins = homes.gone.flatMap((gone) => {
    const kept = homes.kept.find((each) => shareSerial(each, gone));
    return kept ? { kept, gone } : [];
  });
  for (const gone of homes.gone.filter((each) => each === onlyOne(homes.gone, each))) {
    const kept = onlyOne(homes.kept, gone);
    if (!kept || twins.some((twin) => twin.kept === kept || twin.gone === gone)) continue;
    if (!contradict({ kept, gone }, [...GROUPS.flat(), 'installDate'])) twins.push({ kept, gone });
  }
  return twins;
}

/** Gives one appliance the other's details, ticks, reminders and entries in the ledger. The dates must then be settled. */
export function foldAppliance(write: Write, twins: Pair<Stored>): void {
  const { db } = write;
  const [kept, { gone }] = [applianceKind.get(db, twins.kept.id), twins];
  updateRow(write, applianceKind, kept, fillBlanks({ kept, gone }, GROUPS));
  db.update(dateEntries).set({ applianceId: kept.id }).where(eq(dateEntries.applianceId, gone.id)).run();
  followFoldedAppliance(write, twins);
  for (const tick of db
    .select()
    .from(coveredAppliances)
    .where(eq(coveredAppliances.applianceId, gone.id))
    .all()) {
    if (tickedIds(db, tick.workReportId).includes(kept.id)) coveredApplianceKind.delete(db, tick.id);
    else coveredApplianceKind.update(db, tick.id, { applianceId: kept.id });
  }
}

/** Gives the survivor's name. */
export function retireAppliance(write: Write, twins: Pair<Stored>): string {
  const rows = { ...twins, merged: applianceKind.get(write.db, twins.kept.id) };
  const overruled = overruledIn(rows, applianceFields.keyof().options);
  leaveForwardingAddress(write, 'appliance', twins);
  retire(write, applianceKind, { ...rows, overruled, who: applianceAndPlace(twins.gone) });
  return applianceAndPlace(rows.merged);
}

/**
 * A phone that had not heard of a merge can add an appliance that the other record already had. It is folded as the
 * merge would have folded it. This says whether that was so.
 */
export function foldLateAppliance(
  write: Write,
  added: ApplianceFields & Pick<Appliance, 'uid' | 'customerId'>,
  onJob: { workReportId?: number },
): boolean {
  const { db } = write;
  if (mergedInto(db, 'customer', added.customerId).length === 0) return false;
  const kept = applianceKind.of(db, [added.customerId]).find((each) => shareSerial(each, added));
  if (!kept) return false;
  const lastServiced = latestOf([kept.lastServiced, added.lastServiced]);
  const filled = fillBlanks<ApplianceFields>({ kept, gone: added }, [...GROUPS, ['installDate']]);
  updateAppliance(write, kept.id, { ...filled, lastServiced }, onJob);
  retireAppliance(write, { kept, gone: insertWithoutHistory(write, applianceKind, added) });
  return true;
}
