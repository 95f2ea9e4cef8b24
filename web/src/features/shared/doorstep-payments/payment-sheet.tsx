import { Alert, Button, Input, Stack, TextInput } from '@mantine/core';
import { takePaymentOperation } from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { amountAndMethod, moneyTakenLabel } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { receivedOn } from '../../../data/doorstep-payments.ts';
import { useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { useNameOf } from '../../../data/view.ts';
import { work } from '../../../data/work.ts';
import type { Work } from '../../../data/work.ts';
import { useAction, useSaveAndClose } from '../../../ui/action.ts';
import { Choice } from '../../../ui/form/choice.tsx';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { unreadableInputIn } from '../../../ui/form/parsed-input.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { confirm } from '../../../ui/notify.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { NEW_PAYMENT, PAYMENT_PANEL } from './payment-panel.ts';
import { doubtsAbout, readAmount, readPayment } from './typed-payment.ts';
import type { Faults, TypedPayment } from './typed-payment.ts';

const METHODS = { cash: 'Cash', card: 'Card', transfer: 'Transfer' };

interface InputsProps {
  typed: TypedPayment;
  faults: Faults;
  onChange: (change: Partial<TypedPayment>) => void;
}

function PaymentInputs({ typed, faults, onChange }: InputsProps): ReactNode {
  return (
    <>
      <TextInput
        ref={focus}
        data-autofocus
        label="Amount (£)"
        size="xl"
        labelProps={{ fz: 'md' }}
        errorProps={{ fz: 'sm' }}
        inputMode="decimal"
        enterKeyHint="done"
        autoComplete="off"
        maxLength={20}
        styles={{ input: { fontSize: '1.5rem', fontWeight: 600 } }}
        value={typed.amount}
        error={faults.amount}
        onChange={({ currentTarget: { value } }) => onChange({ amount: value })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <div>
        <Choice
          label="Paid by"
          options={METHODS}
          value={typed.method}
          onChange={(method) => onChange({ method })}
        />
        {faults.method && (
          <Input.Error role="alert" fz="sm" mt={4}>
            {faults.method}
          </Input.Error>
        )}
      </div>
      <DayInput
        label="Taken on"
        size="md"
        required
        withAsterisk={false}
        value={typed.takenOn}
        error={faults.takenOn}
        onChange={(takenOn) => takenOn && onChange({ takenOn })}
      />
    </>
  );
}

function focus(box: HTMLInputElement | null): void {
  box?.focus();
}

function PaymentSheet({ job }: { job: HeldJob }): ReactNode {
  const { close } = usePanel(PAYMENT_PANEL);
  const [today, nameOf, label] = [useToday(), useNameOf(), labelOf(job)];
  const [initial] = useState<TypedPayment>({ amount: '', method: '', takenOn: today });
  const [wasRefused, setWasRefused] = useState(false);
  const boxes = useRef<HTMLDivElement>(null);
  const workFor = (typed: TypedPayment): Work[] => {
    const { taken } = readPayment(typed, today);
    const args = taken && { ...taken, uid: crypto.randomUUID(), workReportUid: job.report.uid };
    return args ? [work({ definition: takePaymentOperation, label, args })] : [];
  };
  const draft = useDraft({
    key: `doorstep-payment ${job.report.uid}`,
    title: 'Payment received',
    label,
    initial,
    describe(typed) {
      const { taken } = readPayment(typed, today);
      if (taken) return { text: moneyTakenLabel(taken) };
      const text = [typed.amount, typed.method].filter(Boolean).join(', ');
      return text || typed.takenOn !== initial.takenOn ? { text } : null;
    },
    workFor,
  });
  const typed = draft.value ?? initial;
  const { taken, faults } = readPayment(typed, today);

  const save = useSaveAndClose(() => draft.save(workFor(typed)).then(() => 'Payment'), close);
  const check = useAction(async () => {
    const unreadable = unreadableInputIn(boxes.current);
    if (unreadable) return unreadable.focus();
    if (!taken) return setWasRefused(true);
    const message = doubtsAbout(job, taken, nameOf).join('\n\n');
    const title = `Did you take ${amountAndMethod(taken)}?`;
    if (!message || (await confirm({ title, message, confirm: 'Yes, save it', cancel: 'Go back' })))
      save.run();
  });

  const amountPence = readAmount(typed.amount);
  const footer = (
    <Button size="lg" disabled={!draft.value} loading={save.busy} onClick={() => check.run()}>
      Save{amountPence && ` ${formatPounds(amountPence)}`}
    </Button>
  );
  const earlier = receivedOn(job).map((each) => `${moneyTakenLabel(each)}, by ${nameOf(each.authorId)}`);
  return (
    <Sheet title="Record a payment" subtitle={label.customer} onClose={close} footer={footer}>
      <ErrorNote>{save.error ?? check.error ?? draft.warning}</ErrorNote>
      {draft.value ? (
        <Stack ref={boxes}>
          {earlier.length > 0 && !save.busy && (
            <Alert title="Already received on this job" className="typed">
              {earlier.join('\n')}
            </Alert>
          )}
          <PaymentInputs
            typed={typed}
            faults={wasRefused ? faults : { takenOn: faults.takenOn }}
            onChange={(change) => draft.change((was) => ({ ...was, ...change }))}
          />
        </Stack>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

export function PaymentPanel({ job }: { job: HeldJob }): ReactNode {
  return usePanel(PAYMENT_PANEL).value === NEW_PAYMENT ? <PaymentSheet job={job} /> : null;
}
