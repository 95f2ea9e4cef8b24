import { Alert, Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { validInOrder } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { OfficeDocument } from '@pilotlight/sync-protocol/wire/documents';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCustomerDocuments } from '../../../data/documents.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { DocumentList } from './document-list.tsx';

/** The office may type any deadline, but not without seeing that the paper gives less time. */
function LateDeadline({
  customer,
  documents,
}: {
  customer: Customer;
  documents: OfficeDocument[];
}): ReactNode {
  const { id, gasCheckDue } = customer;
  const latest = validInOrder(documents).findLast(
    ({ kind, customerId }) => kind === 'gas-safety' && customerId === id,
  );
  if (!latest?.nextCheckDue || (gasCheckDue !== null && gasCheckDue <= latest.nextCheckDue)) return null;
  return (
    <Alert color="orange" icon={<IconAlertTriangle />}>
      Gas Check Due is {formatDay(gasCheckDue) || 'empty'}, but the latest gas safety record,{' '}
      <span style={{ whiteSpace: 'nowrap' }}>{latest.number}</span>, needs the next check by{' '}
      {formatDay(latest.nextCheckDue)}.
    </Alert>
  );
}

export function CustomerDocuments({ customer }: { customer: Customer }): ReactNode {
  const query = useCustomerDocuments(customer.id);
  return (
    <Section title="Documents" count={query.data?.length}>
      <Loaded query={query}>
        {(documents) =>
          documents.length === 0 ? (
            <Text c="dimmed" size="sm">
              None yet. Engineers issue job sheets, gas safety records and warning notices from a job.
            </Text>
          ) : (
            <>
              <LateDeadline customer={customer} documents={documents} />
              <DocumentList documents={documents} linkToJobs />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
