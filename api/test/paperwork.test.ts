import { randomUUID } from 'node:crypto';
import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { documentRecordSchema, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { expect, test } from 'vitest';
import { print } from '../src/platform/print.ts';
import { applianceCheck, gasSafetyRecord, jobSheetRecord, warningNoticeRecord } from './documents.ts';
import { readPdf } from './pdf-text.ts';

const UID = randomUUID();
const A4_WIDTH = 595;

async function printed(record: DocumentRecord) {
  return readPdf(await print(layOut(UID, record, { photos: {} })));
}

function absentFrom(text: string, items: string[]) {
  return items.filter((item) => !text.includes(item));
}

test('a gas safety record prints every item that the law requires', async () => {
  const fire = applianceCheck({
    type: 'Fire',
    model: 'Ember 2',
    location: 'Front room',
    spillage: 'fail',
    safeToUse: 'no',
    defects: 'Spills fumes into the room.',
    remedialAction: 'Capped off.',
  });
  const record = gasSafetyRecord({ deadline: '2026-08-15', appliances: [applianceCheck(), fire] });
  const { text } = await printed({ ...record, engineerSignature: { strokes: [], typed: 'Ł. Żółć' } });
  const absent = absentFrom(text, [
    'Date of check 01/07/2026',
    'Property Mrs Ada Ashworth 1 Mill Lane LS6 1AB',
    'Landlord or agent Aire Lettings 9 Park Row LS1 5HD',
    '1. Boiler, Aldwick Compact 30 Safe to use Location Kitchen',
    '2. Fire, Aldwick Ember 2 NOT SAFE TO USE Location Front room',
    'Safety defects Spills fumes into the room.',
    'Remedial action Capped off.',
    'regulation 26(9)(a) to (d) of the Gas Safety (Installation and Use) Regulations 1998',
    'Engineer Łukasz Żółć Ł. Żółć Signed by typing their name',
    'Gas Safe registration number 512345',
    'Gas Safe ID card number 7654321',
    'CO 40 ppm, CO₂ 8%, ratio 0.0005',
    'Next check due by 15/08/2027',
    documentNumber('gas-safety', UID),
  ]);
  expect(absent).toEqual([]);
});

test('a job sheet prints each payment as received, with their total, and says nothing of money if it has none', async () => {
  const sheet = jobSheetRecord();
  const payments = [
    { uid: UID, amountPence: 125_000, method: 'transfer', takenOn: '2026-06-30' },
    { uid: UID, amountPence: 8550, method: 'cash', takenOn: '2026-07-01' },
  ];
  const paid = documentRecordSchema.parse({ ...sheet, details: { ...sheet.details, payments } });
  expect((await printed(paid)).text).toContain(
    'Payment received £1,250.00 by bank transfer on 30/06/2026 £85.50 in cash on 01/07/2026 £1,335.50 in all',
  );
  expect((await printed(sheet)).text).not.toMatch(/Payment|£/);
});

test('a drawn signature is drawn on the page', () => {
  const { content } = layOut(UID, gasSafetyRecord(), { photos: {} });
  expect(JSON.stringify(content)).toContain(JSON.stringify({ x: 120 * 0.24, y: 50 * 0.24 }));
});

const gas = gasSafetyRecord();
const withCheck = (change: Parameters<typeof applianceCheck>[0]) =>
  gasSafetyRecord({ appliances: [applianceCheck(change)] });

test.each<[string, DocumentRecord]>([
  ['The date', { ...gas, date: '' }],
  ["The property's address", gasSafetyRecord({ address: ' ' })],
  ["The landlord's or agent's name", gasSafetyRecord({ landlordName: '' })],
  ["The landlord's or agent's address", gasSafetyRecord({ landlordAddress: '' })],
  ['An appliance or flue that was checked', gasSafetyRecord({ appliances: [] })],
  ['An appliance or flue that was checked', withCheck({ inspected: 'no', flueCondition: '' })],
  ['Appliance 1: a description', withCheck({ type: '', make: '', model: '' })],
  ['Appliance 1: its location', withCheck({ location: '' })],
  ['Appliance 1: whether it was inspected', withCheck({ inspected: '' })],
  ['Appliance 1: the flue condition', withCheck({ flueCondition: '' })],
  ['Appliance 1: the ventilation', withCheck({ ventilation: '' })],
  [
    'Appliance 1: the operating pressure or heat input, or else both combustion readings',
    withCheck({ pressureMbar: '', maximumRate: { coPpm: '40', co2Percent: '' } }),
  ],
  ['Appliance 1: whether it is safe to use', withCheck({ safeToUse: '' })],
  ['Appliance 1: readings that are numbers, such as 19.5', withCheck({ pressureMbar: '1.9.5' })],
  ['Appliance 1: the safety defect', withCheck({ safeToUse: 'no', remedialAction: 'Capped off' })],
  ['Appliance 1: the safety defect', withCheck({ spillage: 'fail', remedialAction: 'Capped off' })],
  ['Appliance 1: the remedial action, or that none was taken', withCheck({ defects: 'Cracked glass' })],
  ['Installation: the safety defect', gasSafetyRecord({ tightness: 'fail', remedialAction: 'Capped off' })],
  ['The statement that the check covered regulation 26(9)', gasSafetyRecord({ confirmed: false })],
  ["The engineer's name", { ...gas, engineer: { name: '', gasSafeCardNumber: '' } }],
  ["The engineer's signature", { ...gas, engineerSignature: UNSIGNED }],
  ["The engineer's signature", { ...gas, engineerSignature: { strokes: [[[5, 5]]], typed: '' } }],
  ["The firm's Gas Safe registration number", { ...gas, firm: { ...gas.firm, gasSafeNumber: '' } }],
  ['What was wrong with the document that this replaces', { ...gas, replaces: { uid: UID, reason: '' } }],
  ['The work done', jobSheetRecord({ workDone: '' })],
  ["The customer's signature, or why there is none", { ...jobSheetRecord(), customerSignature: UNSIGNED }],
  ['The name of the person who signed', { ...jobSheetRecord(), signerName: '' }],
  ['The defect', warningNoticeRecord({ defect: '' })],
  ['The category', warningNoticeRecord({ category: '' })],
  ['Whether permission was given or refused', warningNoticeRecord({ permission: '' })],
  ['The action taken', warningNoticeRecord({ actionTaken: '' })],
  ['Whether a Danger Do Not Use label was attached', warningNoticeRecord({ labelAttached: '' })],
  ["The gas emergency service's reference", warningNoticeRecord({ emergencyReference: '' })],
])('a document cannot be issued without: %s', (item, record) => {
  expect(missingItems(record).map((missing) => missing.item)).toEqual([item]);
});

test('readings past the limits stop nothing and change no verdict', async () => {
  const record = withCheck({ maximumRate: { coPpm: '900', co2Percent: '9' } });
  expect(missingItems(record)).toEqual([]);
  const absent = absentFrom((await printed(record)).text, ['Safe to use', 'ratio 0.0100']);
  expect(absent).toEqual([]);
});

test('six appliances each stay whole on a numbered page', async () => {
  const appliances = Array.from({ length: 6 }, (_, index) =>
    applianceCheck({
      location: `Room ${index}`,
      defects: 'Worn seal. '.repeat(12),
      remedialAction: `Mended ${index}`,
    }),
  );
  const { pages } = await printed(gasSafetyRecord({ appliances }));
  const pageOf = (text: string) => pages.findIndex((page) => page.includes(text));
  expect(pages.length).toBeGreaterThan(1);
  expect(appliances.map((check) => pageOf(check.remedialAction))).toEqual(
    appliances.map((check) => pageOf(check.location)),
  );
  for (const [index, page] of pages.entries()) expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
});

test('text that is long, unbroken or beyond the font loses nothing and stays on the page', async () => {
  const numbered = (word: string, between: string) =>
    Array.from({ length: 150 }, (_, index) => `${word}${index}.`).join(between);
  const [defects, remarks] = [numbered('defect', '\n'), numbered('remark', ' and so on, '.repeat(5))];
  const awkward = applianceCheck({
    defects,
    remedialAction: 'W'.repeat(300),
    location: '李明 🔥 مرحبا \u0000\t<b>\ud800',
  });
  const record = gasSafetyRecord({ appliances: [awkward], remarks, landlordName: 'M'.repeat(200) });
  const { text, rightmost } = await printed({ ...record, firm: { ...record.firm, name: 'K'.repeat(200) } });
  const absent = absentFrom(text, [
    ...`${defects} ${remarks}`.match(/\w+\d\./g)!,
    '<b>',
    'Engineer Łukasz Żółć',
  ]);
  expect(absent).toEqual([]);
  expect(rightmost).toBeLessThan(A4_WIDTH - 30);
});

test('a warning notice names the appliance, defect, category, action, label, permission and reference', async () => {
  const absent = absentFrom((await printed(warningNoticeRecord())).text, [
    'Immediately Dangerous: do not use',
    'Boiler, Aldwick Compact 30',
    'Defect Fumes leak from the flue.',
    'Action taken Turned off and reported.',
    'Permission to disconnect Refused',
    'label attached Yes',
    'reference ESP-20771',
    'Not signed: The tenant would not sign',
  ]);
  expect(absent).toEqual([]);
});

test('a job sheet lists the work and parts with no price, and a replacement names what it voids', async () => {
  const replaces = { uid: randomUUID(), reason: 'The wrong fan was listed.' };
  const { text } = await printed({ ...jobSheetRecord(), replaces });
  const absent = absentFrom(text, [
    'Work done Replaced the fan.',
    'Fan assembly FA-1001 1',
    'Customer Ada Ashworth A Ashworth',
    `This replaces ${documentNumber('job-sheet', replaces.uid)}, which is void The wrong fan was listed.`,
  ]);
  expect(absent).toEqual([]);
  expect(text).not.toContain('£');
});
