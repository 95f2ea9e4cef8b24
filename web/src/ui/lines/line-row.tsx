import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { QUANTITY_PLACES } from '@pilotlight/sync-protocol/rules/quantities';
import { VAT_RATES } from '@pilotlight/sync-protocol/rules/vat';
import { IconArrowDown, IconArrowUp, IconX } from '@tabler/icons-react';
import { isEqual } from 'es-toolkit';
import { memo, useId } from 'react';
import type { FocusEvent, KeyboardEvent, ReactNode } from 'react';
import { useParsedText } from '../form/parsed-input.tsx';
import type { Parsing } from '../form/parsed-input.tsx';
import { afterPress } from '../form/press.ts';
import { readTypedSignedPounds } from '../form/typed-values.ts';
import { isBlank } from './lines.ts';
import type { GridLine } from './lines.ts';
import type { LineActions } from './use-lines.ts';
import classes from './lines.module.css';

const QUANTITY: Parsing<number> = {
  read: (text) => parseNumber(text, QUANTITY_PLACES) ?? undefined,
  show: String,
  advice: 'Enter a number, such as 1.5',
};

const PRICE: Parsing<number> = {
  read: (text) => (text === '' ? 0 : readTypedSignedPounds(text)),
  show: (pence) => (pence === 0 ? '' : (pence / 100).toFixed(2)),
  advice: 'Enter pounds and pence, such as 85.50, or -20 for a discount',
};

const LABELS = {
  description: 'description',
  quantity: 'quantity',
  unitPricePence: 'unit price',
  vatRate: 'VAT rate',
};
type Name = keyof typeof LABELS;
export const CELL_NAMES = Object.keys(LABELS) as Name[];

interface LineRowProps {
  id: string;
  at: number;
  line: GridLine;
  amountPence?: number;
  heading?: string;
  chargesVat: boolean;
  errors: Partial<Record<Name, string>>;
  actions: LineActions;
}

// Plain inputs, because Mantine's take seconds to draw when there are 2,000 of them.
function Row({ id, at, line, amountPence, heading, chargesVat, errors, actions }: LineRowProps): ReactNode {
  const faultsId = useId();
  const change = (changes: Partial<GridLine>): void => actions.change(id, changes);
  const quantity = useParsedText(line.quantity ?? 1, (value) => change({ quantity: value }), QUANTITY);
  const price = useParsedText(line.unitPricePence, (value) => change({ unitPricePence: value }), PRICE);
  const faults = {
    ...errors,
    quantity: quantity.fault ?? errors.quantity,
    unitPricePence: price.fault ?? errors.unitPricePence,
  };
  const named = (name: Name): string => `Line ${at + 1}, ${LABELS[name]}`;
  const said = CELL_NAMES.flatMap((name) => (faults[name] ? `${named(name)}: ${faults[name]}` : []));
  const isUnused = isBlank(line) && price.text === '';

  const cell = (name: Name): object => ({
    className: classes.input,
    'data-cell': name,
    'aria-label': named(name),
    'aria-invalid': Boolean(faults[name]),
    'aria-describedby': faults[name] && faultsId,
  });
  const numberBox = (name: Name, { element, text, type, finish }: typeof price, more: object): ReactNode => (
    <input
      {...cell(name)}
      {...more}
      ref={element}
      value={text}
      onChange={(event) => type(event.currentTarget.value)}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => afterPress(finish)}
    />
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, altKey, shiftKey, target, nativeEvent } = event;
    const inText = target instanceof HTMLTextAreaElement;
    // A phone has no Shift to hold, so there Enter breaks a description's line.
    const breaksLine = inText && (shiftKey || matchMedia('(pointer: coarse)').matches);
    if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) actions.move(id, key === 'ArrowUp' ? -1 : 1);
    else if (key === 'Backspace' && inText && isUnused && !event.repeat) actions.remove(id);
    else if (key !== 'Enter' || breaksLine || nativeEvent.isComposing || target instanceof HTMLButtonElement)
      return;
    else if (!isUnused) actions.addAfter(id);
    event.preventDefault();
  };
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (isUnused && document.hasFocus() && !currentTarget.contains(relatedTarget))
      afterPress(() => actions.drop(id));
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- they come from its inputs
    <li className={classes.line} data-line={id} onKeyDown={onKeyDown} onBlur={onBlur}>
      {heading && <div className={classes.heading}>{heading}</div>}
      <span className={classes.number} aria-hidden>
        {at + 1}
      </span>
      <div className={classes.description} data-text={line.description}>
        <textarea
          {...cell('description')}
          rows={1}
          placeholder="Description"
          value={line.description}
          onChange={(event) => change({ description: event.currentTarget.value })}
        />
      </div>
      {line.quantity !== undefined && (
        <div className={classes.quantity} data-label="Quantity">
          {numberBox('quantity', quantity, { inputMode: 'decimal' })}
        </div>
      )}
      {/* A phone's number pad has no minus. */}
      <div className={classes.price} data-label="Unit price">
        {numberBox('unitPricePence', price, { placeholder: '0.00' })}
      </div>
      {chargesVat && (
        <div className={classes.rate} data-label="VAT">
          <select
            {...cell('vatRate')}
            value={line.vatRate ?? ''}
            onChange={({ currentTarget: { value } }) =>
              change({ vatRate: VAT_RATES.find((rate) => String(rate) === value) })
            }
          >
            {line.vatRate === null && <option value="">Pick</option>}
            {VAT_RATES.map((rate) => (
              <option key={rate} value={rate}>
                {rate}%
              </option>
            ))}
          </select>
        </div>
      )}
      {amountPence !== undefined && <div className={classes.amount}>{formatPounds(amountPence)}</div>}
      <div className={classes.tools}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Move line ${at + 1} up`}
          onClick={() => actions.move(id, -1)}
        >
          <IconArrowUp size={16} />
        </button>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Move line ${at + 1} down`}
          onClick={() => actions.move(id, 1)}
        >
          <IconArrowDown size={16} />
        </button>
        <button
          type="button"
          data-cell="remove"
          aria-label={`Remove line ${at + 1}`}
          onClick={(event) => event.detail < 2 && actions.remove(id)}
        >
          <IconX size={16} />
        </button>
      </div>
      {said.length > 0 && (
        <div id={faultsId} className={classes.faults}>
          {said.join('\n')}
        </div>
      )}
    </li>
  );
}

/** Compared by content, because the form copies its lines at every keystroke. */
export const LineRow = memo(Row, isEqual);
