import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../data/jobs.ts';
import { JobInstalls } from '../../features/office/dashboard/installs.tsx';
import { BookingEmail } from '../../features/office/emails/booking-email.tsx';
import { HistoryPanel } from '../../features/office/history/history-panel.tsx';
import { JobMoney } from '../../features/office/invoices/cards/job-money.tsx';
import { JobQuote } from '../../features/office/quotes/lists/quote-cards.tsx';
import { CustomerCard } from '../../features/shared/job/customer-card.tsx';
import { RecordFacts } from '../../features/shared/job/job-facts.tsx';
import { JobSummary } from '../../features/shared/job/job-summary.tsx';
import { AssignEngineers } from '../../features/shared/visits/assign-engineers.tsx';
import { JobStatus } from '../../features/shared/visits/job-status.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Section } from '../../ui/section.tsx';
import { JobCards } from './job-cards.tsx';
import classes from './office-job.module.css';

/** A job as an admin sees it. One who is also on it as an engineer gets their own status too. */
export function OfficeJob({ job }: { job: HeldJob }): ReactNode {
  return (
    <div className={classes.job}>
      <Stack>
        <JobSummary job={job} />
        <JobStatus job={job} />
        <AssignEngineers job={job} />
        <BookingEmail job={job} />
        <JobQuote workReportId={job.report.id} />
        <JobMoney job={job} />
      </Stack>
      <Stack className={classes.side}>
        <CustomerCard customer={job.pack.customer} />
        <Section title="The job">
          <Facts>
            <RecordFacts job={job} />
          </Facts>
        </Section>
      </Stack>
      <Stack>
        <JobInstalls job={job} />
        <JobCards job={job} />
        <HistoryPanel workReportId={job.report.id} />
      </Stack>
    </div>
  );
}
