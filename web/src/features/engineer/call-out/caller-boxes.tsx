import { Stack, Text, TextInput, UnstyledButton } from '@mantine/core';
import type { TextInputProps } from '@mantine/core';
import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { searchOver } from '@pilotlight/sync-protocol/rules/search';
import { Fragment, useMemo, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useView } from '../../../data/view.ts';
import type { Caller } from './call-out-draft.ts';
import classes from './call-out.module.css';

const MOST_OFFERED = 3;

/** `fromLength` is how much must be typed before a match means anything. */
const BOXES: (TextInputProps & { name: keyof Caller; fromLength: number })[] = [
  { name: 'lastName', label: 'Last Name', fromLength: 2, autoCapitalize: 'words', required: true },
  { name: 'address', label: 'Address', fromLength: 4, autoCapitalize: 'words' },
  { name: 'postcode', label: 'Postcode', fromLength: 5, autoCapitalize: 'characters' },
  { name: 'phone', label: 'Phone', fromLength: 7, type: 'tel' },
];

function focusNextBox(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const boxes = [...(event.currentTarget.form?.querySelectorAll<HTMLElement>('input, textarea') ?? [])];
  boxes[boxes.indexOf(event.currentTarget) + 1]?.focus();
}

interface MatchesProps {
  typed: string;
  onChoose: (customer: VisibleCustomer) => void;
}

function Matches({ typed, onChoose }: MatchesProps): ReactNode {
  const packs = useView()?.customers;
  const search = useMemo(
    () =>
      searchOver(packs?.map(({ customer }) => customer) ?? [], (customer) => ({
        name: fullName(customer),
        texts: [customer.address],
        codes: [customer.postcode],
        phone: customer.phone,
      })),
    [packs],
  );
  const found = search(typed).slice(0, MOST_OFFERED);
  if (found.length === 0) return null;
  return (
    <Stack component="section" aria-label="Customers on this phone" gap={6}>
      <Text size="sm" c="dimmed">
        Already a customer? Tap them.
      </Text>
      {found.map((customer) => (
        <UnstyledButton key={customer.uid} className={classes.customer} onClick={() => onChoose(customer)}>
          <Text span display="block" fw={600} className="typed">
            {fullName(customer)}
          </Text>
          <Text span display="block" size="sm" c="dimmed" className="typed">
            {oneLineAddress(customer) || 'No address'}
          </Text>
        </UnstyledButton>
      ))}
    </Stack>
  );
}

interface CallerBoxesProps extends Pick<MatchesProps, 'onChoose'> {
  caller: Caller;
  lacksName: boolean;
  readOnly: boolean;
  onChange: (change: Partial<Caller>) => void;
}

/** Matches go under the box that was last used, since the keyboard hides the rest of the page. */
export function CallerBoxes({
  caller,
  lacksName,
  readOnly,
  onChange,
  onChoose,
}: CallerBoxesProps): ReactNode {
  const [lastUsed, setLastUsed] = useState<keyof Caller>('lastName');
  return BOXES.map(({ name, fromLength, ...box }) => (
    <Fragment key={name}>
      <TextInput
        {...box}
        name={name}
        size="md"
        enterKeyHint="next"
        autoCorrect="off"
        spellCheck={false}
        readOnly={readOnly}
        error={name === 'lastName' && lacksName && 'Give their last name, or the name of the company'}
        value={caller[name]}
        onChange={({ currentTarget: { value } }) => onChange({ [name]: value })}
        onFocus={() => setLastUsed(name)}
        onKeyDown={focusNextBox}
      />
      {name === lastUsed && caller[name].trim().length >= fromLength && (
        <Matches typed={caller[name]} onChoose={onChoose} />
      )}
    </Fragment>
  ));
}
