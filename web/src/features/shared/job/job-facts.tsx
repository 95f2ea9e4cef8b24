import { coverLabel } from '@pilotlight/sync-protocol/rules/covers';
import { formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import { numberOfJob, onJob } from '../../../data/jobs.ts';
import type { HeldJob, HeldReport } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { Fact } from '../../../ui/facts.tsx';
import { WorkTypeBadge } from '../../../ui/work-type.tsx';
import { useEngineerNames } from './engineers.ts';

export function coversInWords({ covers, typeOfWork }: HeldReport): string {
  return covers.map((kind) => coverLabel(kind, typeOfWork)).join(', ');
}

/** What to know before going. It goes inside `Facts`. */
export function JobNotes({ job }: { job: HeldJob }): ReactNode {
  const { report } = job;
  const me = useMe();
  const ownVisits = onJob(job, job.pack.visits)
    .filter((visit) => visit.userId === me.id)
    .map(
      ({ dateStart: start, dateEnd: end, slot }) =>
        `${formatSpan({ start, end }, 'ccc d MMM')} · ${slotLabel(slot)}`,
    );
  return (
    <>
      {report.covers.length > 0 && (
        <Fact label="Covers" long>
          {coversInWords(report)}
        </Fact>
      )}
      <Fact label="Comments" long>
        {report.comments}
      </Fact>
      {ownVisits.length > 0 && (
        <Fact label="Your visit" long>
          {ownVisits.join('\n')}
        </Fact>
      )}
    </>
  );
}

/** Its dates, cost and numbers. It goes inside `Facts`. */
export function RecordFacts({ job }: { job: HeldJob }): ReactNode {
  const { report } = job;
  return (
    <>
      <Fact label="Type Of Work">
        <WorkTypeBadge type={report.typeOfWork} />
      </Fact>
      <Fact label="ID">{numberOfJob(report)}</Fact>
      <Fact label="Date Work Started">{formatDay(report.dateWorkCarriedOut)}</Fact>
      <Fact label="Date Work Ended">{formatDay(report.dateWorkEnd)}</Fact>
      {report.boilerInstallDate && (
        <Fact label="Boiler Install Date">{formatDay(report.boilerInstallDate)}</Fact>
      )}
      <Fact label="Engineer">{useEngineerNames(job)}</Fact>
      <Fact label="Cost Of Work (£)">{formatPounds(report.costOfWorkPence)}</Fact>
      <Fact label="Invoice Number">{report.invoiceNumber}</Fact>
      {report.orderNumber && <Fact label="Order Number">{report.orderNumber}</Fact>}
      <Fact label="Parts On Order">{report.partsOnOrder}</Fact>
      {report.serialNumber && <Fact label="Serial Number">{report.serialNumber}</Fact>}
      {report.partsOnOrder && (
        <Fact label="Which parts are on order" long>
          {report.whichPartOnOrder}
        </Fact>
      )}
    </>
  );
}
