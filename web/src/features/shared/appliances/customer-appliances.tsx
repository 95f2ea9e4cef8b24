import { Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { useCustomerPack } from '../../../data/open-job.ts';
import { Section } from '../../../ui/section.tsx';
import { ApplianceList } from './appliance-list.tsx';
import { AppliancePanel } from './appliance-sheet.tsx';

export function CustomerAppliances({ customer }: { customer: Customer }): ReactNode {
  const pack = useCustomerPack(customer.uid);
  if (!pack) {
    return (
      <Section title="Appliances">
        <Text c="dimmed">These show as soon as this device has synced.</Text>
      </Section>
    );
  }
  return (
    <>
      <ApplianceList place={{ pack }} mayWrite />
      <AppliancePanel place={{ pack }} />
    </>
  );
}
