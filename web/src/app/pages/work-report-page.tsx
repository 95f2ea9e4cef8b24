import { Button, SimpleGrid, Stack } from '@mantine/core';
import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { mayWorkOn } from '../../data/jobs.ts';
import type { HeldJob } from '../../data/jobs.ts';
import { useJob } from '../../data/open-job.ts';
import { useMe } from '../../data/session.ts';
import { ApplianceList } from '../../features/shared/appliances/appliance-list.tsx';
import { JobDocuments } from '../../features/shared/documents/job-documents.tsx';
import { CommentThread } from '../../features/shared/job/comment-thread.tsx';
import { CustomerCard } from '../../features/shared/job/customer-card.tsx';
import { ImageGrid } from '../../features/shared/job/image-grid.tsx';
import { JobAbsent } from '../../features/shared/job/job-absent.tsx';
import { JobActions } from '../../features/shared/job/job-actions.tsx';
import { JobFacts } from '../../features/shared/job/job-facts.tsx';
import { PartsUsed } from '../../features/shared/parts-used/parts-used.tsx';
import { DraftList } from '../../features/shared/sync-status/draft-list.tsx';
import { UnsavedDrafts } from '../../features/shared/sync-status/unsaved-drafts.tsx';
import { JobStatus } from '../../features/shared/visits/job-status.tsx';
import { BelowTheFold } from '../../ui/below-the-fold.tsx';
import { lazyNamed, WhenLoaded } from '../../ui/lazy.ts';
import { useIsNarrow } from '../../ui/narrow.ts';
import { Optional } from '../../ui/optional.tsx';
import { Page } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';
import { VisitStatusBadge } from '../../ui/visit-status.tsx';

const WorkReportPanels = lazyNamed('WorkReportPanels', () => import('./work-report-panels.tsx'));
const OfficeJob = lazyNamed('OfficeJob', () => import('./office-job.tsx'));
const AssignEngineers = lazyNamed(
  'AssignEngineers',
  () => import('../../features/shared/visits/assign-engineers.tsx'),
);
const HistoryPanel = lazyNamed(
  'HistoryPanel',
  () => import('../../features/office/history/history-panel.tsx'),
);

function EngineersJob({ job, admin }: { job: HeldJob; admin: boolean }): ReactNode {
  const mayWrite = mayWorkOn(job, useMe());
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Stack miw={0}>
        <CustomerCard customer={job.pack.customer} />
        <JobStatus job={job} />
        <JobFacts job={job} />
        {admin && (
          <Optional>
            <AssignEngineers job={job} />
          </Optional>
        )}
      </Stack>
      <BelowTheFold>
        <Stack miw={0}>
          <ApplianceList place={job} mayWrite={mayWrite} />
          <PartsUsed job={job} mayWrite={mayWrite} />
          <CommentThread job={job} />
          <ImageGrid job={job} />
          <JobDocuments job={job} />
          {admin && (
            <Optional>
              <HistoryPanel workReportId={job.report.id} />
            </Optional>
          )}
        </Stack>
      </BelowTheFold>
    </SimpleGrid>
  );
}

function WorkReport({ id }: { id: number }): ReactNode {
  const [me, narrow] = [useMe(), useIsNarrow()];
  const admin = isAdmin(me);
  // An owner with a phone in hand is on site, and needs the address and their own status first.
  const inOffice = admin && !(narrow && isEngineer(me));
  const actionsInHeading = admin && !narrow;
  const opened = useJob(id);
  const job = opened.state === 'ready' ? opened.job : undefined;
  // The office can take a job away while someone is writing on it. What they are writing stays open.
  const [lastSeen, setLastSeen] = useState(job);
  if (job && (job.pack !== lastSeen?.pack || job.report !== lastSeen.report)) setLastSeen(job);

  const actions = job && admin && (
    <>
      {actionsInHeading && <JobActions job={job} inHeading />}
      {!inOffice && <VisitStatusBadge status={job.report.status} />}
      <Button
        component={Link}
        to={screens.editJob(id)}
        variant="default"
        leftSection={<IconPencil size={18} />}
      >
        Edit
      </Button>
    </>
  );
  return (
    <Page title="Work Report" back={screens.home} actions={actions}>
      {job && !actionsInHeading && <JobActions job={job} />}
      {job && <UnsavedDrafts from="this page" />}
      {job && !inOffice && <EngineersJob job={job} admin={admin} />}
      {job && inOffice && (
        <WhenLoaded fallback={<Loading />}>
          <OfficeJob job={job} />
        </WhenLoaded>
      )}
      {opened.state !== 'ready' && <JobAbsent opened={opened} />}
      {opened.state === 'not-permitted' && <DraftList strandedOn={screens.job(id)} />}
      <WhenLoaded>
        {lastSeen && <WorkReportPanels job={job ?? lastSeen} isHeld={job !== undefined} />}
      </WhenLoaded>
    </Page>
  );
}

export function WorkReportPage(): ReactNode {
  const { id } = useParams();
  return <WorkReport key={id} id={Number(id)} />;
}
