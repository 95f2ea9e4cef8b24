import { nextServiceAfter } from '@pilotlight/sync-protocol/paperwork/appliance-record';
import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { isApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import type { ApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import { serviceKindOf } from '@pilotlight/sync-protocol/rules/covers';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { dayChecked } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { and, eq, like } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { tellOffice } from '../../store/notices.ts';
import { applianceKind, noticeKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { notices } from '../../store/tables/notices.ts';
import type { Write } from '../../store/write.ts';
import { datesSetBy } from './finished-work.ts';

// A service or commissioning record prints when the next service is due, but only a finished job moves the due list.

const TITLE = 'Check this service date';

/** The appliance's date that each kind speaks for, as its form labels it. */
const DATES = {
  'service-record': { field: 'lastServiced', label: 'Last serviced', work: 'servicing' },
  'commissioning-record': { field: 'installDate', label: 'Install date', work: 'installing' },
} as const;

/** What the office must change for the due list to agree with a record, if anything. */
function whatToChange(db: Db, record: IssuedDocument, details: ApplianceRecord): string | undefined {
  const appliance = applianceKind.findByUid(db, details.appliance.uid);
  if (!appliance || appliance.removed || !serviceKindOf(appliance)) return undefined;
  const { field, label, work } = DATES[details.kind];
  const day = dayChecked(record);
  if ((appliance[field] ?? '') >= day) return undefined;

  const job = workReportKind.find(db, record.workReportId ?? 0);
  // Until the job is done, its ticks may still be on their way.
  if (job && job.status !== 'done') return undefined;
  const set = job ? datesSetBy(db, job).filter(({ applianceId }) => applianceId === appliance.id) : [];
  if (set.some((each) => each.field === field || each.field === 'installDate')) return undefined;

  const why = job ? `its job does not count as ${work} this appliance` : 'its job has been deleted';
  return `${record.number} gives ${formatDay(nextServiceAfter(record.date))} for the next service, but ${why}. Under Appliances, edit “${applianceAndPlace(appliance)}” and set ${label} to ${formatDay(day)}.`;
}

/** Tells the office, once, of each of these records that its job does not count. A void one's notice is taken back. */
export function noteUncountedRecords(write: Write, documents: IssuedDocument[]): void {
  for (const record of documents) {
    if (!isApplianceRecord(record.details)) continue;
    const isAboutIt = and(
      eq(notices.customerId, record.customerId),
      eq(notices.title, TITLE),
      like(notices.text, `${record.number} %`),
    );
    const told = write.db.select().from(notices).where(isAboutIt).get();
    if (told && record.replacedBy) updateRow(write, noticeKind, told, { dismissed: true });
    if (told || record.replacedBy) continue;
    const text = whatToChange(write.db, record, record.details);
    if (text) tellOffice(write, record, { title: TITLE, text });
  }
}
