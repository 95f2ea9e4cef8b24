import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconListSearch, IconReceipt, IconUser } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { Found } from '../../../data/search.ts';
import { counted } from '../../../ui/wording.ts';

export interface Result {
  to: string;
  icon: Icon;
  label: string;
  detail: string;
  /** Where a job is booked for its customer. */
  book?: string;
  customer?: string;
}

/** A job comes first, since it was asked for by its exact number. */
export function resultsOf({ text, jobs, customers, customerTotal }: Found): Result[] {
  const results = [
    ...jobs.map((job) => ({
      to: screens.job(job.id),
      book: screens.add('job', { cusID: job.customerId }),
      customer: job.name,
      icon: IconReceipt,
      label: `Job ${job.id}: ${job.name}`,
      detail: [
        formatDay(job.dateWorkCarriedOut),
        job.typeOfWork,
        VISIT_STATUS_LABELS[job.status],
        job.workCarriedOut,
      ]
        .filter(Boolean)
        .join(' · '),
    })),
    ...customers.map((customer) => ({
      to: screens.customer(customer.id),
      book: screens.add('job', { cusID: customer.id }),
      customer: fullName(customer),
      icon: IconUser,
      label: fullName(customer),
      detail: [oneLineAddress(customer), customer.phone].filter(Boolean).join(' · '),
    })),
  ];
  const all = {
    to: screens.customers({ quicksearch: text }),
    icon: IconListSearch,
    label: `Show all ${counted(customerTotal, 'customer')}`,
    detail: '',
  };
  return customerTotal > customers.length ? [...results, all] : results;
}
