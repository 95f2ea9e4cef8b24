import { Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { useCustomerDocuments } from '../../../data/documents.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { DocumentList } from './document-list.tsx';

export function CustomerDocuments({ customer }: { customer: Customer }): ReactNode {
  const query = useCustomerDocuments(customer.id);
  return (
    <Section title="Documents" count={query.data?.length}>
      <Loaded query={query}>
        {(documents) =>
          documents.length === 0 ? (
            <Text c="dimmed">
              None yet. Engineers issue job sheets, gas safety records and warning notices from a job.
            </Text>
          ) : (
            <DocumentList documents={documents} linkToJobs />
          )
        }
      </Loaded>
    </Section>
  );
}
