import { formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { dueWorkInWords } from '@pilotlight/sync-protocol/rules/due';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { AlreadyBooked, Plan, PlannedJob } from '@pilotlight/sync-protocol/wire/bookings';

export interface PlanNote {
  summary: string;
  lines: string[];
}

const CAUTIONS: Record<PlannedJob['cautions'][number], (count: number) => string> = {
  late: (count) => `${counted(count, 'home')} would be checked after the gas deadline`,
  early: (count) =>
    `${counted(count, 'home')} would be checked over two months early, and lose the anniversary`,
  former: (count) => `${counted(count, 'tenant is', 'tenants are')} no longer marked as a current customer`,
};

function lineOf({ address, covers, day }: PlannedJob | AlreadyBooked): string {
  return `${address}: ${dueWorkInWords(covers).toLowerCase()}, ${formatDay(day)}`;
}

export function jobsNote({ jobs }: Plan): PlanNote {
  const days = jobs.map(({ day }) => day).toSorted();
  const [start, end] = [days[0], days.at(-1)];
  const when = start && end ? `, dated ${formatSpan({ start, end })}` : '';
  return { summary: `${counted(jobs.length, 'job')} will be booked${when}`, lines: jobs.map(lineOf) };
}

export function alreadyBookedNote({ alreadyBooked }: Plan, today: Day): PlanNote {
  const homes = new Set(alreadyBooked.map(({ customerId }) => customerId)).size;
  return {
    summary: `${counted(homes, 'home has', 'homes have')} work booked already, which is not booked twice`,
    lines: alreadyBooked.map(
      (job) => `${lineOf(job)} (job ${job.workReportId}${job.day < today ? ', not done yet' : ''})`,
    ),
  };
}

export function cautionNotes({ jobs }: Plan): PlanNote[] {
  return Object.entries(CAUTIONS).flatMap(([caution, summarise]) => {
    const lines = jobs
      .filter(({ cautions }) => cautions.some((each) => each === caution))
      .map(({ address, gasCheckDue }) =>
        gasCheckDue ? `${address}: due ${formatDay(gasCheckDue)}` : address,
      );
    return lines.length > 0 ? { summary: summarise(lines.length), lines } : [];
  });
}

export function goneInWords(gone: number): string {
  return gone > 0
    ? `Left out: ${counted(gone, 'home')} whose customer or appliance is no longer on record.`
    : '';
}
