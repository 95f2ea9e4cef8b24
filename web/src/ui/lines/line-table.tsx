import { VisuallyHidden } from '@mantine/core';
import type { PricedLine } from '@pilotlight/sync-protocol/records/line';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import type { ReactNode } from 'react';
import { shownPence } from './lines.ts';
import classes from './lines.module.css';

interface LineFrameProps {
  pricing: Pricing;
  pricesOnly?: boolean;
  editable?: boolean;
  children: ReactNode;
}

/** The columns and their titles. Each cell names itself to a screen reader. */
export function LineFrame({ pricing, pricesOnly, editable, children }: LineFrameProps): ReactNode {
  const { chargesVat, pricesIncludeVat } = pricing;
  return (
    <div
      className={classes.frame}
      data-editable={editable}
      data-vat={chargesVat || undefined}
      data-prices-only={pricesOnly || undefined}
    >
      <div className={classes.titles} aria-hidden>
        <span className={classes.description}>Description</span>
        {!pricesOnly && <span className={classes.quantity}>Quantity</span>}
        <span className={classes.price}>Unit price</span>
        {chargesVat && <span className={classes.rate}>VAT</span>}
        {!pricesOnly && (
          <span className={classes.amount}>
            {chargesVat ? (pricesIncludeVat ? 'With VAT' : 'Net') : 'Amount'}
          </span>
        )}
      </div>
      <ol className={classes.lines} aria-label="Lines">
        {children}
      </ol>
    </div>
  );
}

interface FixedLineProps {
  line: PricedLine;
  pricing: Pricing;
  number?: number;
  heading?: string;
}

export function FixedLine({ line, pricing, number, heading }: FixedLineProps): ReactNode {
  return (
    <li className={classes.line} data-fixed>
      {heading && <div className={classes.heading}>{heading}</div>}
      <span className={classes.number} aria-hidden>
        {number}
      </span>
      <div className={`${classes.description} typed`}>{line.description}</div>
      <div className={classes.figures}>
        <div className={classes.quantity}>
          {line.quantity}
          <span className={classes.joiner}> ×</span>
        </div>
        <div className={classes.price}>{formatPounds(line.unitPricePence)}</div>
        {pricing.chargesVat && (
          <div className={classes.rate}>
            <span className={classes.joiner}>VAT </span>
            {line.vatRate ?? 0}%
          </div>
        )}
        <div className={classes.amount}>
          <VisuallyHidden>comes to </VisuallyHidden>
          {formatPounds(shownPence(line, pricing))}
        </div>
      </div>
    </li>
  );
}

interface LineTableProps<Line> {
  lines: Line[];
  pricing: Pricing;
  headingOf?: (line: Line) => string | undefined;
}

/** Lines that can no longer be changed. */
export function LineTable<Line extends PricedLine>({
  lines,
  pricing,
  headingOf,
}: LineTableProps<Line>): ReactNode {
  const headings = lines.map((line) => headingOf?.(line));
  return (
    <LineFrame pricing={pricing}>
      {lines.map((line, at) => (
        <FixedLine
          key={at}
          line={line}
          pricing={pricing}
          number={at + 1}
          heading={headings[at] === headings[at - 1] ? undefined : headings[at]}
        />
      ))}
    </LineFrame>
  );
}
