import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import type { PartLine, PartOrder } from '@pilotlight/sync-protocol/records/part-use';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { partKind, partOrderKind, partUseKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { balanceStock, pricePenceOn } from '../inventory/ledger.ts';
import { workableJob } from '../permissions.ts';

type PartUseRow = typeof partUseKind.table.$inferSelect;
type NewLine = PartLine & { workReportId: number; uid?: string };

export interface NewPartUse extends NewLine {
  usedOn: Day;
  /** Left out for a typed part. */
  partId?: number;
  /** The latest count that the sender knew of. Left out by a sender who is online. */
  knownCountedAt?: number;
}

/**
 * A use made without knowing of the latest count may already be missing from the shelf that was counted.
 * So it is flagged, and not taken off.
 */
export function addPartUse(
  write: Write,
  { partId, knownCountedAt = Infinity, ...line }: NewPartUse,
): PartUseRow {
  workableJob(write, line.workReportId);
  const authored = { ...line, authorId: write.actor.id || null };
  if (partId === undefined) return insertRow(write, partUseKind, authored);

  const part = partKind.get(write.db, partId);
  const priced = { ...authored, partId, pricePence: pricePenceOn(write, part, line.usedOn) };
  if (knownCountedAt < part.countedAt)
    return insertRow(write, partUseKind, { ...priced, flag: 'after-count' });

  const flag = part.stock < line.quantity ? 'below-zero' : '';
  const use = insertRow(write, partUseKind, { ...priced, countedAt: part.countedAt, flag });
  balanceStock(write, partId);
  return use;
}

function requireOwnLine(write: Write, line: Pick<PartOrder, 'workReportId' | 'authorId'>): void {
  workableJob(write, line.workReportId);
  if (!isAdmin(write.actor) && line.authorId !== write.actor.id)
    throw new Problem('forbidden', 'You can remove only the parts that you added.');
}

export function removePartUse(write: Write, id: number): void {
  const use = partUseKind.get(write.db, id);
  requireOwnLine(write, use);
  deleteRow(write, partUseKind, use);
  if (use.partId !== null) balanceStock(write, use.partId);
}

/** Clears a use's flag. `takeOff` says that the part was still on the shelf at the count, so stock falls now. */
export function acknowledgeUse(write: Write, id: number, takeOff: boolean): PartUseRow {
  requireAccess(write.actor, 'admin');
  const use = partUseKind.get(write.db, id);
  const part = takeOff && use.flag === 'after-count' ? partKind.find(write.db, use.partId ?? 0) : undefined;
  if (!part) return updateRow(write, partUseKind, use, { flag: '' });

  const flag = part.stock < use.quantity ? 'below-zero' : '';
  const taken = updateRow(write, partUseKind, use, { flag, countedAt: part.countedAt });
  balanceStock(write, part.id);
  return taken;
}

export function askForPart(write: Write, line: NewLine): PartOrder {
  workableJob(write, line.workReportId);
  return insertRow(write, partOrderKind, { ...line, authorId: write.actor.id || null });
}

export function removePartOrder(write: Write, id: number): void {
  const order = partOrderKind.get(write.db, id);
  requireOwnLine(write, order);
  if (order.ordered && !isAdmin(write.actor))
    throw new Problem('in-use', 'The office has already ordered this part.');
  deleteRow(write, partOrderKind, order);
}

/** The part joins the job's own list of parts on order. */
export function markOrdered(write: Write, id: number): PartOrder {
  requireAccess(write.actor, 'admin');
  const order = partOrderKind.get(write.db, id);
  if (order.ordered) return order;
  const job = workReportKind.get(write.db, order.workReportId);
  const listed = [job.whichPartOnOrder, partLineLabel(order)].filter(Boolean).join(', ');
  const whichPartOnOrder = listed.slice(0, LIMITS.textLength);
  updateRow(write, workReportKind, job, { partsOnOrder: true, whichPartOnOrder });
  return updateRow(write, partOrderKind, order, { ordered: true });
}

/** For a job that is being deleted. */
export function returnPartsToStock(write: Write, workReportId: number): void {
  for (const { id } of partUseKind.of(write.db, [workReportId])) removePartUse(write, id);
}
