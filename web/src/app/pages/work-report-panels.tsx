import type { ReactNode } from 'react';
import { useIsForgotten } from '../../data/forgotten.ts';
import type { HeldJob } from '../../data/jobs.ts';
import { ApplianceList } from '../../features/shared/appliances/appliance-list.tsx';
import { AppliancePanel } from '../../features/shared/appliances/appliance-sheet.tsx';
import { APPLIANCE_PANEL } from '../../features/shared/appliances/place.ts';
import { DocumentForms } from '../../features/shared/documents/document-forms.tsx';
import { PAYMENT_PANEL } from '../../features/shared/doorstep-payments/payment-panel.ts';
import { PaymentPanel } from '../../features/shared/doorstep-payments/payment-sheet.tsx';
import { PaymentsTaken } from '../../features/shared/doorstep-payments/payments-taken.tsx';
import { ReadingPanels, WritingPanels } from '../../features/shared/job/panels.tsx';
import { PART_PANEL } from '../../features/shared/parts-used/part-panel.ts';
import { PartPanel } from '../../features/shared/parts-used/part-sheet.tsx';
import { PartsUsed } from '../../features/shared/parts-used/parts-used.tsx';
import { usePanel } from '../../ui/navigation.ts';

/** Every sheet and form that opens over a job. `isHeld` is false once the job has left the device. */
export function WorkReportPanels({ job, isHeld }: { job: HeldJob; isHeld: boolean }): ReactNode {
  const covered = [usePanel(APPLIANCE_PANEL), usePanel(PART_PANEL), usePanel(PAYMENT_PANEL)].some(
    ({ value }) => value !== null,
  );
  const reading = isHeld && <ReadingPanels job={job} />;
  // An open form would go on showing their name, and take more words that nobody may keep.
  if (useIsForgotten(job.pack.customer)) return reading;
  const lists = {
    appliances: <ApplianceList place={job} mayWrite />,
    parts: <PartsUsed job={job} mayWrite />,
    payments: <PaymentsTaken job={job} inForm />,
  };
  return (
    <>
      {reading}
      <WritingPanels job={job} />
      <AppliancePanel place={job} />
      <PartPanel job={job} />
      <PaymentPanel job={job} />
      <DocumentForms job={job} lists={lists} covered={covered} />
    </>
  );
}
