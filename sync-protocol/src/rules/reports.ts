import type { Grouping, Report, ReportName } from '../wire/reports.ts';

export type ReportColumn = { name: string; label: string; isCharted?: true } & (
  | { unit: 'pounds' | 'count' }
  /** With none at all, it is unknown if the column `unknownIf` has any. */
  | { unit: 'minutes'; unknownIf: string }
  /** One column as a share of another. */
  | { unit: 'percent'; part: string; whole: string }
);

export interface ReportDefinition {
  title: string;
  columns: [ReportColumn, ...ReportColumn[]];
  groupings: [Grouping, ...Grouping[]];
  /** How it is counted, as the screen says it. */
  counted: string[];
}

export const GROUPING_WORDS: Record<Grouping, string> = {
  month: 'Month',
  engineer: 'Engineer',
  kind: 'Kind of work',
  plan: 'Plan',
};

export function reportFileName(name: ReportName, by: Grouping, { from, to }: Report): string {
  return `${name}-by-${by}-${from === to ? to : `${from}-to-${to}`}.csv`;
}

const USUAL: ReportDefinition['groupings'] = ['month', 'engineer', 'kind'];

const WHOSE_JOB =
  'A job belongs to the engineer who finished it. If two finished on the same day, it is the one who was booked first.';

export const REPORTS: Record<ReportName, ReportDefinition> = {
  money: {
    title: 'Invoiced and received',
    groupings: USUAL,
    columns: [
      { name: 'invoiced', label: 'Invoiced', unit: 'pounds', isCharted: true },
      { name: 'invoicedNet', label: 'Invoiced before VAT', unit: 'pounds' },
      { name: 'received', label: 'Received', unit: 'pounds', isCharted: true },
    ],
    counted: [
      'Invoiced is invoices less credit notes, with VAT, each on its day of issue. Drafts, and numbers typed in from another program, are left out.',
      'Received is payments less refunds, on the day of each. Nothing reversed counts, and nor does a write-off. A payment on the doorstep counts once its job is invoiced.',
      'Each line goes with its job, or under “No job”. A payment is shared among its invoice’s jobs in proportion to what each was charged.',
      WHOSE_JOB,
    ],
  },
  jobs: {
    title: 'Jobs done',
    groupings: USUAL,
    columns: [{ name: 'jobs', label: 'Jobs done', unit: 'count', isCharted: true }],
    counted: [
      'A job counts once it is done, on the last day of its last finished visit. One that is opened again stops counting.',
      WHOSE_JOB,
      'A job that was imported as done, with no visit, counts on its end date under “No engineer”.',
    ],
  },
  hours: {
    title: 'Hours on site',
    groupings: USUAL,
    columns: [
      { name: 'minutes', label: 'Time on site', unit: 'minutes', unknownIf: 'untimed', isCharted: true },
      { name: 'timed', label: 'Visits timed', unit: 'count' },
      { name: 'untimed', label: 'Visits not timed', unit: 'count' },
    ],
    counted: [
      'It runs from when an engineer tapped On site until they tapped Done, Needs a return or No access, however late their phone sent it.',
      'It counts on the visit’s last day. Two engineers for an hour make two hours.',
      'A visit is not timed if a tap is missing, it was left running overnight, or the office ended it. Nothing is guessed for those, so the true time is longer.',
    ],
  },
  fixes: {
    title: 'First-time fixes',
    groupings: USUAL,
    columns: [
      {
        name: 'rate',
        label: 'Fixed first time',
        unit: 'percent',
        part: 'firstTime',
        whole: 'jobs',
        isCharted: true,
      },
      { name: 'firstTime', label: 'With no return', unit: 'count' },
      { name: 'jobs', label: 'Jobs done', unit: 'count' },
    ],
    counted: [
      'Of the jobs done, these are the ones on which no visit needed a return. No access does not count against a job, and nor does a status that was corrected.',
      'A job that needed a return belongs to the engineer who first said so, and any other to the one who finished it.',
      'Imported jobs with no visit are left out. A later call to the same fault is a new job, and is not traced back.',
    ],
  },
  'no-access': {
    title: 'No access',
    groupings: USUAL,
    columns: [
      { name: 'noAccess', label: 'No access', unit: 'count', isCharted: true },
      { name: 'visits', label: 'Visits made', unit: 'count' },
      { name: 'rate', label: 'Share of visits', unit: 'percent', part: 'noAccess', whole: 'visits' },
    ],
    counted: [
      'Visits made are those that ended as Done, Needs a return or No access, on their last day. Each engineer’s visit counts.',
      'No access still counts after the office has booked again or moved the visit, but not if the status was corrected.',
    ],
  },
  quotes: {
    title: 'Quotes won',
    groupings: ['month', 'kind'],
    columns: [
      { name: 'won', label: 'Won', unit: 'count', isCharted: true },
      { name: 'sent', label: 'Sent', unit: 'count', isCharted: true },
      { name: 'rate', label: 'Share won', unit: 'percent', part: 'won', whole: 'sent' },
      { name: 'unanswered', label: 'Not answered', unit: 'count' },
      { name: 'wonValue', label: 'Value won', unit: 'pounds' },
    ],
    counted: [
      'A quote counts on the day that it was sent, and is won while it stands accepted. So a recent month can still rise. Its value includes VAT.',
      'A quote that has been revised counts once, as its latest revision. Drafts are left out. Not answered takes in those that have expired.',
      'There are no figures by engineer, since a quote is the firm’s and names none.',
    ],
  },
  plans: {
    title: 'Service-care plans',
    groupings: ['plan'],
    columns: [
      { name: 'monthly', label: 'Value a month', unit: 'pounds', isCharted: true },
      { name: 'customers', label: 'Customers', unit: 'count' },
      { name: 'unpriced', label: 'With no price', unit: 'count' },
    ],
    counted: [
      'It is what current customers on a plan have agreed to pay, as of today. A year’s payments are divided by 12, to the nearest penny for each customer.',
      'A customer with no amount or no frequency adds nothing, and is counted under “With no price”.',
      'There are no figures by month, since only today’s plans are on record, and none by engineer or kind of work, since a plan has neither.',
    ],
  },
};
