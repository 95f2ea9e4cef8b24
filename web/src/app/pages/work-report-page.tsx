import { Button } from '@mantine/core';
import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useJob } from '../../data/open-job.ts';
import { useMe } from '../../data/session.ts';
import { JobAbsent } from '../../features/shared/job/job-absent.tsx';
import { JobActions } from '../../features/shared/job/job-actions.tsx';
import { DraftList } from '../../features/shared/sync-status/draft-list.tsx';
import { UnsavedDrafts } from '../../features/shared/sync-status/unsaved-drafts.tsx';
import { lazyNamed, WhenLoaded } from '../../ui/lazy.ts';
import { useIsNarrow } from '../../ui/narrow.ts';
import { Page } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';
import { EngineersJob } from './engineers-job.tsx';

const WorkReportPanels = lazyNamed('WorkReportPanels', () => import('./work-report-panels.tsx'));
const OfficeJob = lazyNamed('OfficeJob', () => import('./office-job.tsx'));
const JobMoney = lazyNamed('JobMoney', () => import('../../features/office/invoices/cards/job-money.tsx'));
const ForgottenJob = lazyNamed('ForgottenJob', () => import('./forgotten-job.tsx'));

function WorkReport({ address }: { address: string }): ReactNode {
  const [me, narrow] = [useMe(), useIsNarrow()];
  const admin = isAdmin(me);
  const opened = useJob(address);
  const job = opened.state === 'ready' ? opened.job : undefined;
  // The office can take a job away while someone is writing on it. What they are writing stays open.
  const [lastSeen, setLastSeen] = useState(job);
  if (job && (job.pack !== lastSeen?.pack || job.report !== lastSeen.report)) setLastSeen(job);

  const isForgotten = Boolean(job?.pack.customer.forgottenOn);
  // The office's tools all go by a job's number, which a call-out lacks until it has been sent.
  const mayEdit = admin && !isForgotten && job?.report.id !== 0;
  // An owner with a phone in hand is on site, and needs the address and their own status first.
  const inOffice = mayEdit && !(narrow && isEngineer(me));

  const actions = job && mayEdit && (
    <>
      {!narrow && <JobActions job={job} inHeading />}
      <Button
        component={Link}
        to={screens.editJob(job.report.id)}
        variant="default"
        leftSection={<IconPencil size={18} />}
      >
        Edit
      </Button>
    </>
  );
  return (
    <Page title="Work Report" back={screens.home} actions={actions} tight={!inOffice}>
      {job && inOffice && narrow && <JobActions job={job} />}
      {job && <UnsavedDrafts from="this page" />}
      {job && !inOffice && !isForgotten && <EngineersJob job={job} />}
      <WhenLoaded>{job && mayEdit && !inOffice && <JobMoney job={job} />}</WhenLoaded>
      {job && isForgotten && (
        <WhenLoaded fallback={<Loading />}>
          <ForgottenJob job={job} />
        </WhenLoaded>
      )}
      {job && inOffice && (
        <WhenLoaded fallback={<Loading />}>
          <OfficeJob job={job} />
        </WhenLoaded>
      )}
      {opened.state !== 'ready' && <JobAbsent opened={opened} />}
      {opened.state === 'not-permitted' && <DraftList strandedOn={screens.job(address)} />}
      <WhenLoaded>
        {lastSeen && <WorkReportPanels job={job ?? lastSeen} isHeld={job !== undefined} />}
      </WhenLoaded>
    </Page>
  );
}

export function WorkReportPage(): ReactNode {
  const { id = '' } = useParams();
  return <WorkReport key={id} address={id} />;
}
