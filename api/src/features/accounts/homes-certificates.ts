import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import {
  deadlineAllowedBy,
  gasRecordsOf,
  isComplete,
  latestGasRecord,
} from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { GasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { Certificate, CertificateState, Home } from '@pilotlight/sync-protocol/wire/homes';
import type { Db } from '../../store/database.ts';
import { documentsOfCustomers } from '../documents/queries.ts';
import { customerRows } from '../lists/rows.ts';

type Standing = Pick<Home, 'certificate' | 'certificateState'>;

export type CertifiedHome = Standing & { id: number; address: string };

function certificateOf(record: GasRecord): Certificate {
  const { id, path, fileName, mediaType, sizeBytes, sha256, number, date, replacedBy, voidReason } = record;
  const nextCheckDue = deadlineAllowedBy(record);
  return {
    id,
    path,
    fileName,
    mediaType,
    sizeBytes,
    sha256,
    number,
    date,
    replacedBy,
    voidReason,
    nextCheckDue,
  };
}

function stateOf(record: GasRecord, today: Day): CertificateState {
  if (record.replacedBy) return 'void';
  if (!isComplete(record.details)) return 'incomplete';
  return (deadlineAllowedBy(record) ?? '') < today ? 'expired' : 'valid';
}

/** Gives a way to look each of these homes up. A void record is given only where there is no other. */
export function latestCertificates(db: Db, ids: number[], today: Day): (id: number) => Standing {
  const held = Map.groupBy(documentsOfCustomers(db, ids), ({ heldBy }) => heldBy);
  return (id) => {
    const paperwork = { customer: { id }, documents: held.get(id) ?? [] };
    const record = latestGasRecord(paperwork) ?? gasRecordsOf(paperwork).at(-1);
    return record
      ? { certificate: certificateOf(record), certificateState: stateOf(record, today) }
      : { certificate: null, certificateState: 'none' };
  };
}

/** Years of documents for thousands of homes are too much to hold at once. */
const HOMES_AT_ONCE = 200;

/** Leaves out any that is not the account's, so that one agent is never sent another's paperwork. */
export function certifiedHomes(
  db: Db,
  { accountId, ids, today }: { accountId: number; ids: number[]; today: Day },
): CertifiedHome[] {
  const homes = customerRows(db, [...new Set(ids)]).filter((home) => home.accountId === accountId);
  const certified: CertifiedHome[] = [];
  while (homes.length > 0) {
    const some = homes.splice(0, HOMES_AT_ONCE);
    const standingOf = latestCertificates(
      db,
      some.map(({ id }) => id),
      today,
    );
    for (const home of some)
      certified.push({ id: home.id, address: addressOrName(home), ...standingOf(home.id) });
  }
  return certified;
}
