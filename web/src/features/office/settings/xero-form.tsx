import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FirmSection } from './firm-section.tsx';

const FIELDS = [
  'xeroAccountCode',
  'xeroTaxStandard',
  'xeroTaxReduced',
  'xeroTaxZero',
  'xeroTaxNone',
] as const;

export function XeroSettings(): ReactNode {
  return (
    <FirmSection
      title="Xero"
      purpose="These go on each line of the file for Xero. Spell them as your own Xero does."
    >
      {({ field }) => FIELDS.map((name) => <TextInput key={name} {...field(name)} spellCheck={false} />)}
    </FirmSection>
  );
}
