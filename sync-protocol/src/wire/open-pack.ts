import { withBlanks } from '../records/blanks.ts';
import { PACK_BLANKS } from './pack-blanks.ts';
import { packKindOf } from './pack-keys.ts';
import type { CustomerPack, Pack, SentCustomerPack, SentPack } from './packs.ts';

/** Has each row name its job by uid. It changes the rows that it is given. */
export function linkJobs(pack: SentCustomerPack): CustomerPack {
  const uids = new Map(pack.workReports.map(({ id, uid }): [unknown, string] => [id, uid]));
  for (const rows of Object.values(pack)) {
    if (!Array.isArray(rows)) continue;
    // A document can outlive its job, or stay here when the job moves to another customer.
    for (const row of rows)
      if ('workReportId' in row) Object.assign(row, { workReportUid: uids.get(row.workReportId) ?? null });
  }
  return pack as CustomerPack;
}

/** With a customer alone, this gives their empty pack. */
export function openCustomerPack(stored: { customer: { uid: string } }): CustomerPack {
  return linkJobs(withBlanks(PACK_BLANKS.customer, stored) as SentCustomerPack);
}

/** Readies a stored pack for the screens. One that an earlier release stored gets the default of all that it lacks. */
export function openPack(pack: SentPack): Pack {
  const kind = packKindOf(pack);
  const data =
    kind === 'customer'
      ? openCustomerPack(pack.data as SentCustomerPack)
      : (withBlanks(PACK_BLANKS[kind], pack.data) as Pack['data']);
  return { ...pack, data };
}
