import { Fault, plain, saysNone } from './reading.ts';
import type { CellReader, Value } from './reading.ts';

/** Each value comes with its everyday spellings, divided by commas. */
function choiceReader(choices: [value: Value | undefined, spellings: string][], fault: string): CellReader {
  const values = new Map(
    choices.flatMap(([value, spellings]) => spellings.split(', ').map((word) => [word, value] as const)),
  );
  return (cell) => {
    const text = plain(cell).replace(/\.0*$/, '');
    if (values.has(text)) return values.get(text);
    return saysNone(text) ? undefined : new Fault(fault);
  };
}

export function readOneOf(choices: string[]): CellReader {
  const named = choices.filter(Boolean);
  return choiceReader(
    named.map((choice) => [choice, plain(choice)]),
    `is not one of ${named.join(', ')}.`,
  );
}

export const readFlag = choiceReader(
  [
    // Microsoft Access writes true as -1.
    [true, 'yes, y, true, t, 1, -1, x, on, ✓, ✔, active, current'],
    [false, 'no, n, false, f, 0, off, ✗, ✘, inactive, not-active, former'],
  ],
  'is not Yes or No.',
);

export const readPayFrequency = choiceReader(
  [
    ['Weekly', 'weekly, week, every week, per week, w'],
    ['Monthly', 'monthly, month, every month, per month, mthly, pcm, m'],
    ['Quarterly', 'quarterly, quarter, every quarter, per quarter, qtr, qtrly, q'],
    ['Yearly', 'yearly, year, every year, per year, annual, annually, per annum, pa, p.a'],
    [undefined, 'no'],
  ],
  'is not Weekly, Monthly, Quarterly or Yearly.',
);

const TYPES_OF_WORK: [type: string, spellings: string][] = [
  [
    'Repair',
    'repair, repairs, boiler repair, breakdown, boiler breakdown, fault, call out, call-out, callout',
  ],
  ['Service', 'service, services, servicing, annual service, boiler service, fire service'],
  ['Install', 'install, installs, installation, boiler install, boiler installation, new boiler'],
  ['Other', 'other, misc, miscellaneous'],
];

const readKnownType = choiceReader(TYPES_OF_WORK, 'is not Repair, Service, Install or Other.');

const OTHER_WORK =
  /^(?:quot(?:e|ation)|estimate|survey|inspection|power ?flush|cp12|(?:landlord|gas safety).{0,20})$/;

export function isTypeOfWork(text: string): boolean {
  return TYPES_OF_WORK.some(([, spellings]) => spellings.split(', ').includes(plain(text)));
}

export const readTypeOfWork: CellReader = (cell, context) => {
  const type = readKnownType(cell, context);
  if (!(type instanceof Fault && OTHER_WORK.test(plain(cell)))) return type;
  context.note(`The type of work "${plain(cell)}" is taken as Other.`);
  return 'Other';
};
