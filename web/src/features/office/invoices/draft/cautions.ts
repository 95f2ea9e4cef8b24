import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { JobToPrice } from '@pilotlight/sync-protocol/wire/job-billing';
import { planOf } from '../../../../ui/plan.ts';
import { allOf, counted } from '../../../../ui/wording.ts';
import { overQuotePence } from './quoted.ts';

const MOST_NAMED = 6;

/** "Line 2 is", "Jobs 4 and 7 are" or "30 lines are". */
function those(noun: 'Line' | 'Job', numbers: number[]): string {
  if (numbers.length > MOST_NAMED) return `${counted(numbers.length, noun.toLowerCase())} are`;
  return numbers.length > 1 ? `${noun}s ${allOf(numbers.map(String))} are` : `${noun} ${numbers[0]} is`;
}

/** What may be a mistake, said once more before it is too late. */
export function cautionsBeforeIssue(draft: Invoice, jobs: JobToPrice[]): string[] {
  const free = draft.lines.flatMap(({ totalPence }, at) => (totalPence === 0 ? at + 1 : []));
  const isPrepaid = draft.lines.some(({ depositLineId }) => depositLineId !== null);
  const onDraft = jobs.filter((job) =>
    draft.jobs.some(({ workReportId }) => workReportId === job.workReportId),
  );
  const said = (test: (job: JobToPrice) => unknown, what: string): string | false => {
    const ids = onDraft.filter(test).map(({ workReportId }) => workReportId);
    return ids.length > 0 && `${those('Job', ids)} ${what}.`;
  };
  return [
    draft.totalPence === 0 && `It comes to £0.00${isPrepaid ? ' once the deposit is taken off' : ''}.`,
    free.length > 0 && free.length < draft.lines.length && `${those('Line', free)} for £0.00.`,
    said(
      (job) => !draft.isDeposit && overQuotePence(draft.lines, job) > 0,
      'being charged more than was quoted',
    ),
    said((job) => planOf(job) && !job.uncharged && !draft.isDeposit, 'for a customer on a service-care plan'),
    said(({ uncharged }) => uncharged, 'marked as needing no invoice'),
    said(
      ({ deposits }) => deposits.some(({ number }) => !number),
      'on a draft deposit, which will not come off',
    ),
  ].filter((each) => each !== false);
}
