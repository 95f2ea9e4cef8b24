import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import type { MissingItem } from '@pilotlight/sync-protocol/paperwork/needs';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { uniqBy } from 'es-toolkit';
import { noticeStep } from '../steps/notice-step.tsx';
import type { Form } from './use-form.ts';

function withoutAppliance({ kinds, applianceRecords }: Form): MissingItem[] {
  return (['service-record', 'commissioning-record'] as const)
    .filter((kind) => kinds.includes(kind) && !applianceRecords.some((record) => record.kind === kind))
    .map((kind) => ({
      item: `An appliance for the ${DOCUMENT_TITLES[kind].toLowerCase()}`,
      step: 'start',
      source: `${kind === 'service-record' ? 'Tick or add it' : 'Add the new one'} under Appliances, or leave that record out.`,
    }));
}

/** What all of the documents lack, each thing once and under the one of `steps` that asks for it. */
export function missingFrom(form: Form, records: DocumentRecord[], steps: string[]): MissingItem[] {
  const all = records.flatMap((record) => {
    const notice = form.notices.find(({ details }) => details === record.details);
    const own = notice && noticeStep(notice);
    return missingItems(record, form.territory).map((missing) => ({
      ...missing,
      step: missing.step && ([missing.step, own].find((step) => step && steps.includes(step)) ?? 'start'),
    }));
  });
  // Two records word the same need of one appliance alike, after its name.
  return uniqBy(
    [...withoutAppliance(form), ...all],
    ({ step, item }) => `${step} ${item.split(': ').at(-1)}`,
  );
}
