import { callOutInWords, logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { useState } from 'react';
import { useDraft } from '../../../data/drafts.ts';
import type { DraftEditor } from '../../../data/drafts.ts';
import type { Work } from '../../../data/work.ts';

export type Caller = CallOut['customer'];

/** A copy, which stands if the customer leaves the device. */
export type Chosen = Caller & { uid: string; name: string };

export interface TypedCallOut {
  /** It stays while someone is chosen, so that choosing can be undone. */
  caller: Caller;
  chosen: Chosen | null;
  fault: string;
}

const NOTHING_TYPED: TypedCallOut = {
  caller: { lastName: '', address: '', postcode: '', phone: '' },
  chosen: null,
  fault: '',
};

export function asChosen(customer: VisibleCustomer): Chosen {
  const { uid, lastName, address, postcode, phone } = customer;
  return { uid, name: fullName(customer), lastName, address, postcode, phone };
}

function labelOf({ caller, chosen }: TypedCallOut, date: Day): OperationLabel {
  const customer = chosen?.name ?? (caller.lastName.trim() || 'a new customer');
  return { customer, address: oneLineAddress(chosen ?? caller), date, customerUid: chosen?.uid };
}

/** It is undefined until there is a name. Each call makes new uids. */
export function workOf(typed: TypedCallOut, loggedOn: Day): Work<CallOut> | undefined {
  const { caller, chosen, fault } = typed;
  const { lastName, address, postcode, phone } = chosen ?? caller;
  if (!lastName.trim()) return undefined;
  const args = {
    workReportUid: crypto.randomUUID(),
    visitUid: crypto.randomUUID(),
    customerUid: chosen?.uid ?? crypto.randomUUID(),
    isNewCustomer: !chosen,
    customer: { lastName, address, postcode, phone },
    fault,
    loggedOn,
  };
  return { definition: logCallOutOperation, args, label: labelOf(typed, loggedOn) };
}

export function useCallOutDraft(day: Day): DraftEditor<TypedCallOut> {
  // Other drafts take their label from a job. This one's is in what has been typed.
  const [labelled, setLabelled] = useState(NOTHING_TYPED);
  const draft = useDraft({
    key: 'call-out',
    title: 'Call-out',
    label: labelOf(labelled, day),
    initial: NOTHING_TYPED,
    describe({ caller, chosen, fault }) {
      const text = callOutInWords({ customer: chosen ?? caller, fault });
      return text.trim() ? { text } : null;
    },
    workFor: (typed) => [workOf(typed, day) ?? []].flat(),
  });
  if (draft.value && draft.value !== labelled) setLabelled(draft.value);
  return draft;
}
