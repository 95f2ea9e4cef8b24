import { randomUUID } from 'node:crypto';
import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { ServiceRecord } from '@pilotlight/sync-protocol/records/document-details';
import { documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { newGasRate } from '@pilotlight/sync-protocol/rules/gas-rate';
import { describe, expect, test } from 'vitest';
import { print } from '../src/platform/print.ts';
import { applianceCheck, boiler, commissioningRecord, gasSafetyRecord, serviceRecord } from './documents.ts';
import { readPdf } from './pdf-text.ts';

const UID = randomUUID();
const A4_WIDTH = 595;
const GAS_RATE = { ...newGasRate('metric'), firstM3: '8.436', secondM3: '8.524', seconds: '122' };
const GAS_RATE_PRINTS = [
  'Gas rate 27.94 kW gross, 25.17 kW net (2.60 m³/h)',
  'Timed at the meter From 8.436 to 8.524 m³ in 122 s, at 10.76 kWh/m³',
];
const BOILER = 'Boiler, Aldwick Compact 30 (Kitchen)';

async function printed(record: DocumentRecord) {
  return readPdf(await print(layOut(UID, record, { photos: {} })));
}

const absentFrom = (text: string, items: string[]) => items.filter((item) => !text.includes(item));
const lacking = (record: DocumentRecord) => missingItems(record).map(({ item }) => item);

describe.each([
  { kind: 'service-record', recordOf: serviceRecord, dated: 'Serviced' },
  { kind: 'commissioning-record', recordOf: commissioningRecord, dated: 'Commissioned' },
] as const)('a $kind', ({ kind, recordOf, dated }) => {
  test('prints on one page what a maker asks to see', async () => {
    const parts = [{ part: 'Burner seal', partNumber: 'BS-7', quantity: 1 }];
    const { text, pages } = await printed(recordOf({ gasRate: GAS_RATE, parts, remarks: 'Trap cleaned.' }));
    const absent = absentFrom(text, [
      `${documentNumber(kind, UID)} Job 1042`,
      'Customer Mrs Ada Ashworth 1 Mill Lane LS6 1AB',
      `${dated} 01/07/2026 Next service due 01/07/2027`,
      'Boiler, Aldwick Compact 30 Safe to use Location Kitchen',
      'Serial number AC30-771204',
      'Flue integrity Pass Inhibitor checked Yes',
      'Operating pressure 19.5 mbar',
      'maximum rate CO 40 ppm, CO₂ 8%, ratio 0.0005',
      'minimum rate CO 12 ppm, CO₂ 8.6%, ratio 0.0001',
      ...GAS_RATE_PRINTS,
      'Burner seal BS-7 1',
      'Remarks Trap cleaned.',
      'Engineer Łukasz Żółć',
      'Gas Safe registration number 512345',
    ]);
    expect([absent, pages.length]).toEqual([[], 1]);
  });

  test('says plainly that an appliance is not safe', async () => {
    const record = recordOf({
      safeToUse: 'no',
      flueCondition: 'fail',
      defects: 'The flue leaks.',
      remedialAction: 'Capped off.',
    });
    const { text } = await printed(record);
    expect(
      absentFrom(text, [
        'NOT SAFE TO USE',
        'Flue integrity Fail',
        'Safety defects The flue leaks.',
        'Remedial action Capped off.',
      ]),
    ).toEqual([]);
    expect(text).not.toContain('Safe to use');
  });

  test('asks a flueless hob nothing about a flue or water', async () => {
    const record = recordOf({
      appliance: { ...boiler(), type: 'Hob', flueType: 'Flueless' },
      flueCondition: '',
    });
    const { text } = await printed(record);
    expect(lacking(record)).toEqual([]);
    expect(text).toContain('Flue integrity Does not apply');
    expect(text).not.toMatch(/Inhibitor|flushed|Condensate/);
  });

  test('prints the reference of a job that has no number, and cannot be issued with neither', async () => {
    const record = { ...recordOf(), jobNumber: 0, jobReference: 'CO-7K3M-9QXA' };
    expect((await printed(record)).text).toContain('Job CO-7K3M-9QXA');
    expect([lacking(record), lacking({ ...record, jobReference: undefined })]).toEqual([
      [],
      ["The job's number or reference"],
    ]);
  });

  test('loses none of a text that is long or unbroken, and keeps it on the page', async () => {
    const numbered = (word: string) => Array.from({ length: 150 }, (_, index) => `${word}${index}.`);
    const [defects, remarks, controls] = [numbered('defect'), numbered('remark'), numbered('control')];
    const isFitted = kind === 'commissioning-record';
    const record = recordOf({
      appliance: {
        ...boiler(),
        model: 'M'.repeat(200),
        serialNumber: '7'.repeat(200),
        location: '李明 🔥 <b>',
      },
      defects: defects.join('\n'),
      remedialAction: 'W'.repeat(300),
      remarks: remarks.join(' and so on, '.repeat(5)),
      ...(isFitted && { controls: controls.join('\n'), cleaner: 'C'.repeat(200) }),
    });
    const { text, rightmost } = await printed(record);
    expect(
      absentFrom(text, [
        ...defects,
        ...remarks,
        ...(isFitted ? controls : []),
        '<b>',
        'Engineer Łukasz Żółć',
      ]),
    ).toEqual([]);
    expect(rightmost).toBeLessThan(A4_WIDTH - 30);
  });

  test.each<[string, Partial<Omit<ServiceRecord, 'kind'>>]>([
    ['the flue condition', { flueCondition: '' }],
    [
      'the operating pressure or heat input, or else both combustion readings',
      {
        pressureMbar: '',
        maximumRate: { coPpm: '40', co2Percent: '' },
        minimumRate: { coPpm: '', co2Percent: '' },
      },
    ],
    ['whether it is safe to use', { safeToUse: '' }],
    ['readings that are numbers, such as 19.5', { heatInputKw: 'lots' }],
    ['the rest of the gas rate, or else remove it', { gasRate: { ...GAS_RATE, seconds: '' } }],
    ['the safety defect', { safeToUse: 'no', remedialAction: 'Capped off' }],
    ['the safety defect', { flueCondition: 'fail', remedialAction: 'Capped off' }],
    ['the remedial action, or that none was taken', { defects: 'Cracked case' }],
  ])('cannot be issued without %s', (item, change) => {
    expect(lacking(recordOf(change))).toEqual([`${BOILER}: ${item}`]);
  });

  test("cannot be issued without the address, the engineer's signature or the firm's number", () => {
    const record = recordOf({ address: '' });
    expect(
      lacking({ ...record, engineerSignature: UNSIGNED, firm: { ...record.firm, gasSafeNumber: '' } }),
    ).toEqual([
      "The firm's Gas Safe registration number",
      "The property's address",
      "The engineer's signature",
    ]);
  });

  test('takes a gas rate as its only reading', () => {
    const none = { coPpm: '', co2Percent: '' };
    expect(
      lacking(recordOf({ pressureMbar: '', maximumRate: none, minimumRate: none, gasRate: GAS_RATE })),
    ).toEqual([]);
  });
});

test('a commissioning record adds the system, the handover and the warranty', async () => {
  const absent = absentFrom((await printed(commissioningRecord())).text, [
    'Warranty ends 30/06/2036',
    'System flushed Yes Cleaner Clearflow C3 Inhibitor Clearflow P1 Filter fitted Yes',
    'Flow temperature 65 °C Return temperature 48 °C Condensate drain Pass',
    'Cold inlet 11 °C Hot water flow 12.3 litres a minute',
    'Controls fitted Programmable room thermostat Controls shown Yes Literature left Yes',
    'within 30 days',
    'Customer Ada Ashworth A Ashworth',
  ]);
  expect(absent).toEqual([]);
});

test('a boiler that is no combi prints no hot water readings', async () => {
  const { text } = await printed(commissioningRecord({ isCombi: 'no' }));
  expect(text).toContain('Combi boiler No');
  expect(text).not.toMatch(/Cold inlet|Hot water/);
});

const WARRANTY = 'the warranty in whole or half years, up to 30, or 0 for none';

test.each<[string, Parameters<typeof commissioningRecord>[0]]>([
  ['whether the controls were shown', { controlsShown: '' }],
  ['whether the literature was left', { literatureLeft: '' }],
  ['readings that are numbers, such as 19.5', { flowC: 'hot' }],
  [WARRANTY, { warrantyYears: '' }],
  [WARRANTY, { warrantyYears: '31' }],
  [WARRANTY, { warrantyYears: '2.3' }],
])('a commissioning record cannot be issued without %s', (item, change) => {
  expect(lacking(commissioningRecord(change))).toEqual([`${BOILER}: ${item}`]);
});

test("only commissioning needs the customer's signature", () => {
  const unsigned = [serviceRecord(), commissioningRecord()].map((record) => ({
    ...record,
    customerSignature: UNSIGNED,
  }));
  expect(unsigned.map(lacking)).toEqual([[], ["The customer's signature, or why there is none"]]);
});

test('a gas safety record prints a gas rate, and that spillage does not apply to a room-sealed boiler alone', async () => {
  const textFor = async (flueType: string) =>
    (await printed(gasSafetyRecord({ appliances: [applianceCheck({ flueType, gasRate: GAS_RATE })] }))).text;
  const sealed = ['Flue flow Does not apply', 'Spillage Does not apply', ...GAS_RATE_PRINTS];
  expect(absentFrom(await textFor('Room sealed'), sealed)).toEqual([]);
  expect(await textFor('Open flue')).not.toContain('Does not apply');
});
