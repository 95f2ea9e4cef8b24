import type { CustomerEdit } from '@pilotlight/sync-protocol/records/customer';
import { asLandlord, isSameLandlord, LANDLORD_FIELDS } from '@pilotlight/sync-protocol/rules/landlord';
import type { Landlord } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { omit } from 'es-toolkit';
import { useState } from 'react';
import { useAccount } from '../../../../data/accounts.ts';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { afterPick } from './landlord-pick.ts';

export type CustomerValues = Omit<CustomerEdit, 'changeAccount'>;
export type LandlordValues = Landlord & Pick<CustomerEdit, 'accountId'>;

export interface LandlordChoice {
  /** The account that the four fields began from, until they are all cleared. */
  account: ListedAccount | undefined;
  isChanged: boolean;
  /** Whether a change to them is for the account, and so for all of its homes. */
  changeAccount: boolean;
  setChangeAccount: (all: boolean) => void;
  pick: (account: ListedAccount) => void;
  /** What to send. A field that is as the account had it is left out, as the account may have been changed since. */
  sent: <Changes extends Partial<CustomerValues>>(changes: Changes) => Partial<Changes & CustomerEdit>;
}

export function useLandlord(
  form: Pick<OfficeForm<LandlordValues>, 'values' | 'getInitialValues' | 'set'>,
): LandlordChoice {
  const { values } = form;
  const stored = form.getInitialValues();
  const [picked, setPicked] = useState<ListedAccount>();
  const [chosen, setChosen] = useState<{ accountId: number | null; all: boolean }>();
  const began = picked?.id === values.accountId ? asLandlord(picked) : stored;
  const { data } = useAccount(values.accountId);
  const account = isSameLandlord(values, asLandlord(null)) ? undefined : data;
  const isChanged = !isSameLandlord(values, began);
  // A new phone number for the landlord of this home alone should not leave an empty account behind.
  const isTheirsAlone = account?.homes === 1 && 'id' in stored && !picked;
  const suggested = isTheirsAlone && values.landlordName === began.landlordName;
  const changeAccount =
    isChanged && (chosen ? chosen.all && chosen.accountId === values.accountId : suggested);
  return {
    account,
    isChanged,
    changeAccount,
    setChangeAccount: (all) => setChosen({ accountId: values.accountId, all }),
    pick(known) {
      form.set({ ...afterPick(asLandlord(known), values, began), accountId: known.id });
      setPicked(known);
      setChosen(undefined);
    },
    sent(changes) {
      const untouched = LANDLORD_FIELDS.filter((field) => values[field] === began[field]);
      // Naming the account makes it a clash if someone has moved the home meanwhile.
      const whose = isChanged && { accountId: values.accountId, changeAccount };
      return { ...omit(changes, untouched), ...whose } as never;
    },
  };
}
