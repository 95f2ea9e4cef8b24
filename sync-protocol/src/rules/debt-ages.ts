/** How late a balance is, by the most days past its due date that each age takes in. */
export const DEBT_AGES = [
  { name: 'notDuePence', label: 'Not yet due', mostDays: 0 },
  { name: 'upTo30Pence', label: '1–30 days late', mostDays: 30 },
  { name: 'upTo60Pence', label: '31–60 days late', mostDays: 60 },
  { name: 'upTo90Pence', label: '61–90 days late', mostDays: 90 },
  { name: 'over90Pence', label: '91+ days late', mostDays: null },
] as const;

/** These add up to the balance, since credit is negative. */
export const DEBT_PARTS = [...DEBT_AGES, { name: 'creditPence', label: 'In credit' }] as const;

export type Debt = Record<(typeof DEBT_PARTS)[number]['name'] | 'balancePence', number>;
