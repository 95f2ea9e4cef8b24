import { Alert } from '@mantine/core';
import { NORTHERN_IRELAND_NOTE } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { whyVoid } from '@pilotlight/sync-protocol/rules/voids';
import type { ReactNode } from 'react';
import { useToday } from '../../../../data/today.ts';
import { useIsArriving } from '../../../../data/view.ts';
import { StillArriving } from '../../../../ui/still-arriving.tsx';
import { documentsOn } from '../job-paperwork.ts';
import type { Form } from './use-form.ts';

/** What an engineer should know as they start a form, and again as they sign it. */
export function Cautions({ form, isSigning }: { form: Form; isSigning: boolean }): ReactNode {
  const { job, subject, entries, kinds } = form;
  const [arriving, today] = [useIsArriving(job.pack), useToday()];
  // A replacement can be left as a draft while someone else replaces or withdraws the same document.
  const replaced = documentsOn(job).find(({ uid }) => uid === subject.replacing?.uid);
  const citesLaw = form.documents.some(({ kind }) => kind === 'gas-safety' || kind === 'warning-notice');
  return (
    <>
      <StillArriving when={arriving && kinds.includes('gas-safety')}>
        Earlier gas records may still be arriving. The next check's date counts from those on this device.
      </StillArriving>
      {replaced?.replacedBy && (
        <Alert color="red" title={`${replaced.number} is already void`} className="typed">
          {`${whyVoid(replaced)}\nIf you issue this, it becomes the one that stands.`}
        </Alert>
      )}
      {isSigning && entries.date < today && (
        <Alert color="orange">This is dated {formatDay(entries.date)}. The first step changes that.</Alert>
      )}
      {isSigning && citesLaw && form.territory === 'northern-ireland' && (
        <Alert color="orange" title="Check that this meets Northern Ireland's rules">
          {NORTHERN_IRELAND_NOTE}
        </Alert>
      )}
    </>
  );
}
