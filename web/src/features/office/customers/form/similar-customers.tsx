import { Alert, Anchor } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { SimilarCustomer } from '@pilotlight/sync-protocol/wire/lookups';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSimilarCustomers } from '../../../../data/customer-record.ts';
import { TYPING_PAUSE_MS } from '../../../../ui/form/suggestions.tsx';

const MOST_SHOWN = 5;

function useSettled(text: string): string {
  return useDebouncedValue(text.trim(), TYPING_PAUSE_MS)[0];
}

function shared({ samePhone, sameAddress }: SimilarCustomer): string {
  return [samePhone && 'phone', sameAddress && 'address'].filter(Boolean).join(' and ');
}

/** Warns of customers with the same phone or address. It never stops the save: a landlord's flats may share both. */
export function SimilarCustomers({ values }: { values: CustomerFields }): ReactNode {
  const similar = useSimilarCustomers({
    phone: useSettled(values.phone),
    address: useSettled(values.address),
    postcode: useSettled(values.postcode),
  });
  if (similar.length === 0) return null;
  return (
    <Alert color="orange" icon={<IconUsers />} title="This may already be a customer">
      {similar.slice(0, MOST_SHOWN).map((customer) => (
        <div key={customer.id} className="typed">
          <Anchor
            component={Link}
            to={screens.customer(customer.id)}
            inherit
            underline="always"
            display="inline-block"
            py={4}
          >
            {fullName(customer)}
          </Anchor>{' '}
          has the same {shared(customer)}. {oneLineAddress(customer)}
        </div>
      ))}
    </Alert>
  );
}
