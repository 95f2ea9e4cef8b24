import { Alert, Button } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { SimilarCustomer } from '@pilotlight/sync-protocol/wire/lookups';
import { IconUsers } from '@tabler/icons-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { useSimilarCustomers } from '../../../../data/customer-record.ts';
import { keepingOlderCustomer } from '../../../../data/merging.ts';
import type { FormStatus } from '../../../../ui/form/office-form.ts';
import { TYPING_PAUSE_MS } from '../../../../ui/form/suggestions.tsx';
import { LikelyDuplicate } from '../../../../ui/likely-duplicate.tsx';

const MOST_SHOWN = 5;

function useSettled(text: string): string {
  return useDebouncedValue(text.trim(), TYPING_PAUSE_MS)[0];
}

function shared({ samePhone, sameAddress }: SimilarCustomer): string[] {
  return [samePhone ? 'phone' : [], sameAddress ? 'address' : []].flat();
}

export interface MergeOnSave {
  /** Saves the form, and then opens the merge with this customer. */
  start: (otherId: number, save: () => Promise<boolean>) => void;
  /** Where the save under way is to lead, if it was begun in that way. */
  addressFor: (savedId: number) => string | undefined;
}

export function useMergeOnSave(): MergeOnSave {
  const other = useRef<number>(null);
  return {
    start(otherId, save) {
      other.current = otherId;
      void save().finally(() => (other.current = null));
    },
    addressFor: (savedId) => (other.current ? keepingOlderCustomer(savedId, other.current) : undefined),
  };
}

interface Props {
  form: FormStatus & { values: CustomerFields };
  merging: MergeOnSave;
  /** The customer being edited. */
  id?: number;
}

/**
 * Warns of customers with the same phone or address. It never stops the save: a landlord's flats may share both.
 * Merging saves first, so that what has been typed is among what is merged.
 */
export function SimilarCustomers({ form, merging, id }: Props): ReactNode {
  const similar = useSimilarCustomers({
    phone: useSettled(form.values.phone),
    address: useSettled(form.values.address),
    postcode: useSettled(form.values.postcode),
    except: id,
  });
  if (similar.length === 0) return null;
  const editVerb = form.isDirty() ? 'Update and merge' : 'Merge';
  const verb = id ? editVerb : 'Add and merge';
  return (
    <Alert
      color="orange"
      icon={<IconUsers />}
      title={id ? 'This may be a duplicate' : 'This may already be a customer'}
    >
      {similar.slice(0, MOST_SHOWN).map((customer) => (
        <LikelyDuplicate key={customer.id} customer={customer} same={shared(customer)}>
          <Button
            variant="default"
            aria-label={`${verb} with ${fullName(customer)}`}
            disabled={form.submitting}
            onClick={() => merging.start(customer.id, form.save)}
          >
            {verb}
          </Button>
        </LikelyDuplicate>
      ))}
    </Alert>
  );
}
