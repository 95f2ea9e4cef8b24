import { Grid } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import type { HeldJob } from '../../data/jobs.ts';
import { useJob } from '../../data/open-job.ts';
import { EditWorkReportForm } from '../../features/office/work-reports/form/edit-work-report-form.tsx';
import { JobAbsent } from '../../features/shared/job/job-absent.tsx';
import { AssignEngineers } from '../../features/shared/visits/assign-engineers.tsx';
import { Page } from '../../ui/page.tsx';
import { ErrorNote } from '../../ui/states.tsx';

function EditWorkReport({ id, onDeleted }: { id: number; onDeleted: () => void }): ReactNode {
  const opened = useJob(id);
  // Someone else may delete the job, or move it to another customer. What is being typed stays.
  const [job, setJob] = useState<HeldJob>();
  if (opened.state === 'ready' && opened.job.pack !== job?.pack) setJob(opened.job);
  if (job?.pack.customer.forgottenOn) return <Navigate to={screens.job(id)} replace />;
  return (
    <Page title="Update Work Report" subtitle={job && `ID ${id}`} back={screens.jobs()}>
      <ErrorNote>
        {job && opened.state === 'not-permitted' && 'Someone else has deleted this work report.'}
      </ErrorNote>
      {job ? (
        <Grid>
          <Grid.Col span={{ base: 12, md: 7.5 }}>
            <EditWorkReportForm job={job} onDeleted={onDeleted} />
          </Grid.Col>
          <Grid.Col span={{ base: 12, md: 4.5 }}>
            <AssignEngineers job={job} />
          </Grid.Col>
        </Grid>
      ) : (
        <JobAbsent opened={opened} />
      )}
    </Page>
  );
}

export function EditWorkReportPage(): ReactNode {
  const id = Number(useParams().id);
  // The form goes at once, so that nothing asks for the deleted job while the next screen loads.
  const [deleted, setDeleted] = useState(false);
  if (deleted) return <Navigate to={screens.jobs()} replace />;
  return <EditWorkReport key={id} id={id} onDeleted={() => setDeleted(true)} />;
}
