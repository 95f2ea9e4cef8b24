import { Button } from '@mantine/core';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { useIsArriving } from '../../../data/view.ts';
import { useShowMore } from '../../../ui/show-more.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { DocumentList } from './document-list.tsx';

/** The customer's documents from other jobs. An engineer has no customer page on which to read them. */
export function EarlierDocuments({ job }: { job: HeldJob }): ReactNode {
  const [open, setOpen] = useState(false);
  const arriving = useIsArriving(job.pack);
  const others = job.pack.documents.filter((document) => document.workReportUid !== job.report.uid);
  const { shown, more } = useShowMore(others.toReversed(), { first: 50 });
  return (
    <>
      <StillArriving when={arriving}>
        This customer's earlier work and documents are still arriving.
      </StillArriving>
      {others.length > 0 && (
        <Button variant="subtle" aria-expanded={open} onClick={() => setOpen(!open)}>
          From other jobs ({others.length})
        </Button>
      )}
      {open && <DocumentList documents={shown.toReversed()} linkToJobs />}
      {open && more}
    </>
  );
}
