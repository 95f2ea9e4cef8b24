import { withDefaults } from '../records/described.ts';
import { PACK_LIST_NAMES, packKindOf, PACKS } from './packs.ts';
import type { CustomerPack, Pack, SentCustomerPack, SentPack } from './packs.ts';

/** Has each row name its job by uid. It changes the rows that it is given. */
export function linkJobs(pack: SentCustomerPack): CustomerPack {
  const uids = new Map(pack.workReports.map(({ id, uid }): [unknown, string] => [id, uid]));
  for (const list of PACK_LIST_NAMES) {
    // A document can outlive its job, or stay here when the job moves to another customer.
    for (const row of pack[list])
      if ('workReportId' in row) Object.assign(row, { workReportUid: uids.get(row.workReportId) ?? null });
  }
  return pack as CustomerPack;
}

/** With a customer alone, this gives their empty pack. */
export function openCustomerPack(stored: { customer: { uid: string } }): CustomerPack {
  return linkJobs(withDefaults(PACKS.shape.customer, stored) as SentCustomerPack);
}

/** Readies a stored pack for the screens. One that an earlier release stored gets the default of all that it lacks. */
export function openPack(pack: SentPack): Pack {
  const kind = packKindOf(pack);
  const data =
    kind === 'customer'
      ? openCustomerPack(pack.data as SentCustomerPack)
      : (withDefaults(PACKS.shape[kind], pack.data) as Pack['data']);
  return { ...pack, data };
}
