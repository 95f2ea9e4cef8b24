import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { byRate, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Amounts, Priceable } from '@pilotlight/sync-protocol/rules/vat';
import type { ReactNode } from 'react';
import classes from './totals.module.css';

interface TotalsProps {
  /** From the server, or from `priced` while they are being typed. */
  lines: (Amounts & Pick<Priceable, 'vatRate'>)[];
  chargesVat: boolean;
  label?: string;
}

export function Totals({ lines, chargesVat, label = 'Total' }: TotalsProps): ReactNode {
  const { netPence, totalPence } = sumOf(lines);
  const rates = byRate(lines);
  const vat = rates.map((rate): [string, number] => [
    `VAT at ${rate.vatRate}%${rates.length > 1 ? ` on ${formatPounds(rate.netPence)}` : ''}`,
    rate.vatPence,
  ]);
  const parts: [string, number][] = chargesVat ? [['Net', netPence], ...vat] : [];
  return (
    <dl className={classes.totals}>
      {[...parts, [label, totalPence] as const].map(([name, pence]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatPounds(pence)}</dd>
        </div>
      ))}
    </dl>
  );
}
