import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/records/customer';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { IconListSearch, IconReceipt, IconUser } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import { jobPath } from '../../../data/jobs.ts';
import { withParams } from '../../../data/office.ts';
import type { Found } from '../../../data/search.ts';
import { counted } from '../../../ui/wording.ts';

export interface Result {
  to: string;
  icon: Icon;
  label: string;
  detail: string;
}

/** A job comes first, since it was asked for by its exact number. */
export function resultsOf({ text, jobs, customers, customerTotal }: Found): Result[] {
  const results = [
    ...jobs.map((job) => ({
      to: jobPath(job),
      icon: IconReceipt,
      label: `Job ${job.id}: ${job.name}`,
      detail: [formatDay(job.dateWorkCarriedOut), job.typeOfWork, job.workCarriedOut]
        .filter(Boolean)
        .join(' · '),
    })),
    ...customers.map((customer) => ({
      to: `/indivCust/${customer.id}`,
      icon: IconUser,
      label: fullName(customer),
      detail: [oneLineAddress(customer), customer.phone].filter(Boolean).join(' · '),
    })),
  ];
  const all = {
    to: withParams('/customer', { quicksearch: text }),
    icon: IconListSearch,
    label: `Show all ${counted(customerTotal, 'customer')}`,
    detail: '',
  };
  return customerTotal > customers.length ? [...results, all] : results;
}
