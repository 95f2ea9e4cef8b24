import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../data/jobs.ts';
import { useMe } from '../../data/session.ts';
import { DoorstepCard } from '../../features/shared/job/doorstep-card.tsx';
import { JobTiles } from '../../features/shared/job/job-actions.tsx';
import { JobBrief } from '../../features/shared/job/job-brief.tsx';
import { JobStatus } from '../../features/shared/visits/job-status.tsx';
import { BelowTheFold } from '../../ui/below-the-fold.tsx';
import { FoldButton } from '../../ui/fold-button.tsx';
import { lazyNamed } from '../../ui/lazy.ts';
import { Optional } from '../../ui/optional.tsx';
import { SlimCard } from '../../ui/slim-card.tsx';
import { EngineersCards } from './engineers-cards.tsx';
import classes from './engineers-job.module.css';

const AssignEngineers = lazyNamed(
  'AssignEngineers',
  () => import('../../features/shared/visits/assign-engineers.tsx'),
);
const HistoryPanel = lazyNamed(
  'HistoryPanel',
  () => import('../../features/office/history/history-panel.tsx'),
);

function OfficeCards({ job }: { job: HeldJob }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <SlimCard title="Engineers and history">
        <FoldButton open={open} onFold={setOpen} color="pilot" fw={600}>
          {open ? 'Hide' : 'Show'}
        </FoldButton>
      </SlimCard>
      {open && (
        <Optional>
          <AssignEngineers job={job} />
          <HistoryPanel workReportId={job.report.id} />
        </Optional>
      )}
    </>
  );
}

/** A job as an engineer sees it. An owner also gets the office's cards, once the server has the job. */
export function EngineersJob({ job }: { job: HeldJob }): ReactNode {
  const withOffice = isAdmin(useMe()) && job.report.id !== 0;
  return (
    <div className={classes.job}>
      <div>
        <DoorstepCard job={job} />
        <JobBrief job={job} />
        <JobTiles job={job} />
      </div>
      <div>
        <JobStatus job={job} underThumb />
        <BelowTheFold>
          <EngineersCards job={job} />
          {withOffice && <OfficeCards job={job} />}
        </BelowTheFold>
      </div>
    </div>
  );
}
