import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import { addressOfJob } from '../../../data/jobs.ts';
import type { JobVisit } from '../../../data/jobs.ts';
import { openingPanel } from '../../../ui/navigation.ts';
import { NextStep } from './next-step.tsx';
import { useSteps } from './steps.ts';

/** The next step away from the job's page. Finish goes there with its flow open. */
export function HomeStep({ job }: { job: JobVisit }): ReactNode {
  const navigate = useNavigate();
  const steps = useSteps(job, (panel) => {
    const { to, state } = openingPanel(`${addressOfJob(job.report)}?${DOCUMENT_PANEL}=${panel}`);
    void navigate(to, { state });
  });
  return <NextStep job={job} steps={steps} />;
}
