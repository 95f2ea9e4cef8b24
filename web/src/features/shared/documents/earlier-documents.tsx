import { Button } from '@mantine/core';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { DocumentList } from './document-list.tsx';

/** The customer's documents from other jobs. An engineer has no customer page on which to read them. */
export function EarlierDocuments({ job: { report, pack } }: { job: HeldJob }): ReactNode {
  const [shown, setShown] = useState(false);
  const others = pack.documents.filter((document) => document.workReportUid !== report.uid);
  if (others.length === 0) return null;
  return (
    <>
      <Button variant="subtle" aria-expanded={shown} onClick={() => setShown(!shown)}>
        From other jobs ({others.length})
      </Button>
      {shown && <DocumentList documents={others} linkToJobs />}
    </>
  );
}
