import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openFirm, TODAY } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { CUSTOMER_LIST } from './customer-columns.ts';
import { REPORT_LIST } from './report-columns.ts';

// The model works on records as GET gives them one at a time, and shares no code with the lists.

const SEED = 20260701;
const TEXTS = [
  '',
  '',
  "O'Brien",
  'Siân',
  'SIAN',
  'Émile',
  'ann',
  'Ann Marie',
  '100%',
  'a_b',
  '=1+1',
  '<b>',
  'Zoë "Z"',
  'c\\d',
];
const NEEDLES = [
  'an',
  'ÂN',
  'sian',
  'ANN',
  "'",
  '%',
  '_',
  '"',
  '\\',
  'e',
  'n m',
  'nm',
  '<b>',
  '1+',
  'ly',
  'er',
  's, f',
  'year',
];
const DAYS = [
  '2019-02-28',
  '2024-06-30',
  '2024-07-01',
  '2025-06-30',
  '2025-07-01',
  '2026-03-29',
  '2026-06-30',
];
const NUMBERS = [0, 1, 2, 9, 10, 19.99, 20, 28];

const text = fc.constantFrom(...TEXTS);
const day = fc.constantFrom(...DAYS);
const VALUES = {
  text,
  day: fc.option(day, { freq: 3 }),
  number: fc.constantFrom(...NUMBERS),
  flag: fc.boolean(),
};
type Kind = keyof typeof VALUES;

const kinds = (names: Record<Kind, string>) =>
  Object.fromEntries(
    Object.entries(names).flatMap(([kind, list]) => list.split(' ').map((name) => [name, kind as Kind])),
  );

const COLUMNS = {
  customer: kinds({
    text: 'title firstName lastName name customer.name email phone address postcode serialNumber serviceCareLevel serviceCarePayFreq serviceCareComments landlordName landlordAddress landlordPhone landlordEmail',
    day: 'lastService lastFireService boilerInstallDate gasCheckDue',
    number: 'id account_id serviceCarePayDay serviceCarePayment',
    flag: 'boilersForLife goCardless currentCustomer noReminders',
  }),
  items: kinds({
    text: 'title firstName lastName name customer.name address postcode typeOfWork status timeSinceInstall workCarriedOut engineer invoiceNumber whichPartOnOrder serialNumber comments covers orderNumber',
    day: 'dateWorkCarriedOut dateWorkEnd boilerInstallDate',
    number: 'id customer_id cusID costOfWork',
    flag: 'urgent partsOnOrder',
  }),
};
type ListName = keyof typeof COLUMNS;

function invent(list: ListName, count: number, special: object): Promise<any[]> {
  const usual = Object.entries(COLUMNS[list]).map(([name, kind]) => [name, VALUES[kind]]);
  return fc.sample(fc.record({ ...Object.fromEntries(usual), ...special }), {
    seed: SEED,
    numRuns: count,
    unbiased: true,
  });
}

let firm: TestFirm;
const applianceSerials = new Map<number, string[]>();
const records: Record<ListName, any[]> = { customer: [], items: [] };

beforeAll(async () => {
  firm = await openFirm();
  const engineers = [firm.erin, firm.femi, await firm.person('Éamon Ó Sé', ['engineer'])];
  for (const fields of await invent('customer', 35, {
    lastName: text.filter(Boolean),
    account_id: fc.constant(undefined),
    serviceCarePayFreq: fc.constantFrom('', 'Weekly', 'Monthly', 'Yearly'),
    serviceCarePayDay: fc.constantFrom(null, 1, 2, 10, 28),
  })) {
    records.customer.push(await firm.addCustomer(fields));
  }
  for (const { booked, dates, ...fields } of await invent('items', 60, {
    customer_id: fc.integer({ min: 1, max: 20 }),
    typeOfWork: fc.constantFrom('Repair', 'Service', 'Install', 'Other'),
    covers: fc.subarray(['boiler-service', 'fire-service', 'gas-safety']),
    dates: fc.tuple(day, day).filter(([a, b]) => Math.abs(daysBetween(a, b)) <= 365),
    booked: fc.array(
      fc.tuple(fc.constantFrom(...engineers), day, fc.constantFrom('booked', 'done', 'no-access')),
      { maxLength: 3 },
    ),
  })) {
    const [dateWorkCarriedOut, dateWorkEnd] = dates.toSorted();
    const { id } = await firm.addJob({ ...fields, dateWorkCarriedOut, dateWorkEnd });
    for (const [who, dateStart, status] of booked)
      await firm.admin.create('/api/appUsers', { item_id: id, appuser_id: who.id, dateStart, status });
    records.items.push((await firm.admin.get(`/api/items/${id}`)).body[0]);
  }
  // Finishing a job moves its customer's dates, and an Install can give them a boiler.
  for (const [index, { id }] of records.customer.entries()) {
    records.customer[index] = (await firm.admin.get(`/api/customer/${id}`)).body;
    const appliances = (await firm.admin.get(`/api/appliances?customer_id=${id}`)).body;
    applianceSerials.set(
      id,
      appliances.map(({ serialNumber }: any) => serialNumber),
    );
  }
});
afterAll(() => firm.close());

const fold = (value: string) => value.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const unspace = (value: string) => value.replaceAll(' ', '');
const nameOf = (row: any) => [row.title, row.firstName, row.lastName].filter(Boolean).join(' ');
const isName = (name: string) => name === 'name' || name === 'customer.name';
const ageDays = (row: any) => (Date.parse(TODAY) - Date.parse(row.boilerInstallDate)) / 86_400_000;

function valueOf(list: ListName, row: any, name: string) {
  if (name === 'timeSinceInstall') return row.boilerInstallDate && ageDays(row);
  if (name === 'covers') return row.covers.join(',') || null;
  const value = isName(name) ? nameOf(row) : row[name];
  if (COLUMNS[list][name] === 'day') return value?.slice(0, 10) ?? null;
  return typeof value === 'string' ? fold(value) || null : value;
}

function passes(list: ListName, row: any, [name, typed]: [string, string], paged: boolean) {
  if (name === 'quicksearch') {
    const searched = [
      nameOf(row),
      row.address,
      ...[row.phone, row.postcode, row.serialNumber, ...applianceSerials.get(row.id)!].flatMap((code) => [
        code,
        unspace(code),
      ]),
    ];
    const plain = (words: string) => fold(words).replaceAll("'", '');
    return typed.split(/,? /).every((word) => plain(searched.join(' ')).includes(plain(word)));
  }
  const kind = COLUMNS[list][name];
  const value = valueOf(list, row, name);
  if (typed === 'TO') return true;
  if (value === null) return false;
  if (kind === 'flag') return value === Number(typed);
  if (kind !== 'text') {
    if (list === 'items' && name === 'boilerInstallDate' && row.typeOfWork !== 'Install') return false;
    const [from, to] = typed.split('TO').map((end) => (end && kind === 'number' ? Number(end) : end));
    return (from === '' || value >= from!) && (to === '' || value <= to!);
  }
  if (name === 'timeSinceInstall') {
    const label =
      value > 730 ? `${Math.floor(value / 365)} years` : value > 365 ? '1 year' : 'less than a year';
    return label.includes(fold(typed));
  }
  if (isName(name) || name === 'postcode') return unspace(value).includes(unspace(fold(typed)));
  if (paged && list === 'customer' && ['title', 'firstName'].includes(name)) return value === fold(typed);
  const several = ['typeOfWork', 'status', 'serviceCarePayFreq'].includes(name) ? typed.split(', ') : [typed];
  return several.some((part) => value.includes(fold(part)));
}

interface Query {
  filters: [string, string][];
  sortBy: string;
  sortDesc: boolean;
  pag: boolean;
  page: number;
  size: number;
}

function matches(list: ListName, { filters, sortBy, sortDesc, pag }: Query) {
  const kept = records[list].filter((row) => filters.every((filter) => passes(list, row, filter, pag)));
  return kept.toSorted((a, b) => {
    const [x, y] = [valueOf(list, a, sortBy), valueOf(list, b, sortBy)];
    if (x === y) return a.id - b.id;
    if (x === null || y === null) return x === null ? 1 : -1;
    return x < y === sortDesc ? 1 : -1;
  });
}

function queries(list: ListName): fc.Arbitrary<Query> {
  const range = (ends: unknown[]) =>
    fc.tuple(fc.constantFrom('', ...ends), fc.constantFrom('', ...ends)).map((pair) => pair.join('TO'));
  const typed = {
    text: fc.constantFrom(...NEEDLES),
    day: range(DAYS),
    number: range(NUMBERS),
    flag: fc.constantFrom('0', '1'),
  };
  const filters = Object.entries(COLUMNS[list]).map(([name, kind]) =>
    fc.tuple(fc.constant<string>(name), typed[kind]),
  );
  const words = fc.array(fc.constantFrom(...NEEDLES, 'obrien', 'zoe', '"z"', 'annmarie'), {
    minLength: 1,
    maxLength: 3,
  });
  const search = fc.tuple(
    fc.constant<string>('quicksearch'),
    words.map((some) => some.join(' ')),
  );
  const filter =
    list === 'customer'
      ? fc.oneof({ arbitrary: fc.oneof(...filters), weight: 4 }, search)
      : fc.oneof(...filters);
  return fc.record({
    filters: fc.uniqueArray(filter, { maxLength: 2, selector: ([name]) => name }),
    sortBy: fc.constantFrom(...Object.keys(COLUMNS[list])),
    sortDesc: fc.boolean(),
    pag: fc.boolean(),
    page: fc.constantFrom(0, 0, 1, 2, 7),
    size: fc.constantFrom(3, 10, 15, 2000),
  });
}

function searchOf({ filters, ...rest }: Query) {
  return new URLSearchParams([
    ...filters,
    ...Object.entries(rest).map(([name, value]): [string, string] => [name, String(value)]),
  ]).toString();
}

test('the model knows every column of both lists', () => {
  expect(Object.keys(COLUMNS.customer).toSorted()).toEqual(Object.keys(CUSTOMER_LIST.columns).toSorted());
  expect(Object.keys(COLUMNS.items).toSorted()).toEqual(Object.keys(REPORT_LIST.columns).toSorted());
});

test.each(['customer', 'items'] as const)(
  '%s filters, sorts and pages as a plain list in memory does',
  async (list) => {
    await fc.assert(
      fc.asyncProperty(queries(list), async (query) => {
        const all = matches(list, query);
        const size = Math.max(10, query.size);
        const page = query.pag ? all.slice(query.page * size, (query.page + 1) * size) : all;
        const [rows, total] = (await firm.admin.get(`/api/${list}?${searchOf(query)}`)).body;
        expect([rows.map((row: any) => row.id), total]).toEqual([page.map((row) => row.id), all.length]);
      }),
      { seed: SEED, numRuns: 400, unbiased: true },
    );
  },
);

test.each([
  ['customer', 'customerCSV'],
  ['items', 'itemCSV'],
] as const)('the export of %s holds every match, in the same order', async (list, url) => {
  await fc.assert(
    fc.asyncProperty(queries(list), async (query) => {
      const lines = parse((await firm.admin.get(`/api/${url}?${searchOf(query)}`)).bytes, {
        from: 2,
        bom: true,
      });
      expect(lines.map(([id]) => Number(id))).toEqual(matches(list, query).map((row) => row.id));
    }),
    { seed: SEED, numRuns: 20, unbiased: true },
  );
});

test('no value of any parameter gets a 500', async () => {
  const pieces = [
    'TO',
    'to',
    '0',
    '-1',
    '.',
    '1e9',
    '9'.repeat(400),
    '2026-07-01',
    '0000-00-00',
    'T',
    '"',
    "'",
    '\0',
    '\u0301',
    '😀',
    '*',
    ',',
    ' ',
    'abc',
  ];
  const value = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((some) => some.join(''));
  const paging = ['page', 'size', 'sortBy', 'sortDesc', '__proto__'];
  const names = {
    'customer?pag=true&': [
      ...Object.keys(COLUMNS.customer),
      ...paging,
      'quicksearch',
      'nameOrSearch',
      'simple',
    ],
    'items?pag=true&': [...Object.keys(COLUMNS.items), ...paging],
    'search?': ['q'],
    'landlords?': ['search'],
    'customer/similar?address=1&': ['phone', 'postcode', 'except'],
    'history?customer_id=1&': ['page', 'size', 'item_id'],
  };
  const urls = Object.entries(names).map(([start, known]) =>
    fc
      .tuple(fc.constantFrom(...known), value)
      .map(([name, typed]) => `/api/${start}${name}=${encodeURIComponent(typed)}`),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(...urls), async (url) => {
      expect([200, 400]).toContain((await firm.admin.get(url)).status);
    }),
    { seed: SEED, numRuns: 600, unbiased: true },
  );
});
