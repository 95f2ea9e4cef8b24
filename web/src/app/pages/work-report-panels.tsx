import type { ReactNode } from 'react';
import type { HeldJob } from '../../data/jobs.ts';
import { AppliancePanel } from '../../features/shared/appliances/appliance-sheet.tsx';
import { DocumentForms } from '../../features/shared/documents/document-forms.tsx';
import { ReadingPanels, WritingPanels } from '../../features/shared/job/panels.tsx';
import { PartPanel } from '../../features/shared/parts-used/part-sheet.tsx';

/** Every sheet and form that opens over a job. `isHeld` is false once the job has left the device. */
export function WorkReportPanels({ job, isHeld }: { job: HeldJob; isHeld: boolean }): ReactNode {
  return (
    <>
      {isHeld && <ReadingPanels job={job} />}
      <WritingPanels job={job} />
      <AppliancePanel place={job} />
      <PartPanel job={job} />
      <DocumentForms job={job} />
    </>
  );
}
