import { DOCUMENT_TITLES } from '../records/document.ts';
import type { DocumentRecord } from '../records/document.ts';
import type { Firm } from '../records/firm.ts';
import { documentName, documentNumber } from '../rules/document-number.ts';
import { applianceRecordPages } from './appliance-record.ts';
import { passage } from './blocks.ts';
import { territoryOf } from './gas-law.ts';
import { gasSafetyPages } from './gas-safety.ts';
import { jobSheetPages } from './job-sheet.ts';
import { onPages } from './page.ts';
import type { Page } from './page.ts';
import type { Block, Layout, Pictures } from './pdf.ts';
import { warningNoticePages } from './warning-notice.ts';

/** What a page needs that the signed record does not hold. */
type Extras = Pictures & Partial<Pick<Firm, 'holidayRegion'>>;

function pagesOf({ details, ...record }: DocumentRecord, extras: Extras): Block[] {
  const territory = territoryOf(extras.holidayRegion, [record.firm.address, details.address]);
  if (details.kind === 'gas-safety') return gasSafetyPages({ ...record, details }, territory);
  if (details.kind === 'warning-notice') return warningNoticePages({ ...record, details }, territory);
  if (details.kind === 'job-sheet') return jobSheetPages({ ...record, details }, extras);
  return applianceRecordPages({ ...record, details });
}

/** A signed document's pages. With no `uid` they are a draft. */
export function layOut(uid: string | null, record: DocumentRecord, extras: Extras): Layout {
  const { replaces, details } = record;
  const name = uid ? documentName(details.kind, uid) : `Draft ${DOCUMENT_TITLES[details.kind].toLowerCase()}`;
  const voided = replaces
    ? passage(`This replaces ${documentNumber(details.kind, replaces.uid)}, which is void`, replaces.reason)
    : [];
  const page: Page = {
    firm: record.firm,
    logo: extras.logo,
    title: DOCUMENT_TITLES[details.kind],
    reference: [
      uid ? documentNumber(details.kind, uid) : 'Not issued',
      `Job ${record.jobNumber || record.jobReference}`,
    ],
    name,
    isDraft: !uid,
  };
  return onPages(page, [...voided, ...pagesOf(record, extras)]);
}
