import { randomUUID } from 'node:crypto';
import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { Firm } from '@pilotlight/sync-protocol/records/firm';
import { describe, expect, test } from 'vitest';
import { print } from '../src/platform/print.ts';
import { applianceCheck, gasSafetyRecord, issueAs, warningNoticeRecord } from './documents.ts';
import { startFirm } from './firm.ts';
import { readPdf } from './pdf-text.ts';

async function printed(record: DocumentRecord, holidayRegion?: Firm['holidayRegion']) {
  return (await readPdf(await print(layOut(randomUUID(), record, { photos: {}, holidayRegion })))).text;
}

describe("a record that leaves a landlord's appliance uninspected", () => {
  const appliances = [applianceCheck(), applianceCheck({ type: 'Fire', inspected: 'no' })];

  test('prints that the deadline stays, and why', async () => {
    const text = await printed(gasSafetyRecord({ deadline: '2026-07-31', appliances }));
    expect(text).toContain('Next check due by 31/07/2026');
    expect(text).toContain('The deadline stays at 31/07/2026');
    expect(text).toContain('Not inspected: Fire, Aldwick Compact 30 (Kitchen)');
    expect(text).not.toContain('2027');
  });

  test('sets none where there was none', async () => {
    const text = await printed(gasSafetyRecord({ deadline: null, appliances }));
    expect(text).toContain('This record sets no deadline');
    expect(text).not.toContain('2027');
  });
});

test("a tenant's own appliance need not be inspected for the deadline to move", async () => {
  const appliances = [applianceCheck(), applianceCheck({ inspected: 'no', landlordOwned: 'no' })];
  const text = await printed(gasSafetyRecord({ deadline: '2026-07-31', appliances }));
  expect(text).toContain('Next check due by 31/07/2027');
  expect(text).not.toContain('stays');
});

describe('combustion readings with no pressure or heat input', () => {
  const record = gasSafetyRecord({ appliances: [applianceCheck({ pressureMbar: '' })] });

  test('can be issued', async () => {
    expect(missingItems(record)).toEqual([]);
    const firm = await startFirm();
    const customer = await firm.addCustomer();
    const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
    expect(await issueAs(firm.erin, { job, customer, record })).toMatchObject({ outcome: 'applied' });
  });

  test('are what the statement says was checked', async () => {
    expect(await printed(record)).toContain(
      'where that was not reasonably practicable, the combustion performance (paragraph (ca))',
    );
    expect(await printed(gasSafetyRecord())).not.toContain('combustion performance');
  });
});

test('a record says that new tenants get a copy before they move in', async () => {
  expect(await printed(gasSafetyRecord())).toContain('any new tenant a copy before they move in');
});

describe.each([gasSafetyRecord(), warningNoticeRecord()])('a $details.kind', (record) => {
  const GREAT_BRITAINS = /0800 111 999|26\(9\)|1998|28 days|\(ca\)/;
  const at = (address: string) => ({ ...record, details: { ...record.details, address } });
  const by = (address: string) => ({ ...record, firm: { ...record.firm, address } });

  test.each<[string, DocumentRecord, Firm['holidayRegion']?]>([
    ['its region', record, 'northern-ireland'],
    ["the firm's postcode", by('4 Quay Road\nBelfast BT3 9DT')],
    ["the property's postcode", at('1 Mill Lane, Newry, bt341ab, Co. Down'), 'scotland'],
    ['half a postcode', at('1 Mill Lane\nBelfast BT7 ')],
  ])("in Northern Ireland by %s has neither Great Britain's number nor its law", async (_, there, region) => {
    expect(await printed(there, region)).not.toMatch(GREAT_BRITAINS);
  });

  test('in Great Britain has them, though its address holds the letters BT', async () => {
    expect(await printed(at('Unit BT2, BT Tower Road\nLS6 1BT'), 'scotland')).toMatch(GREAT_BRITAINS);
  });
});

test("a signature's dot is printed as a line, since a lone point draws nothing", () => {
  const record = gasSafetyRecord();
  record.engineerSignature.strokes.push([[500, 25]]);
  const dot = { x: 500 * 0.24, y: 25 * 0.24 };
  expect(JSON.stringify(layOut(randomUUID(), record, { photos: {} }).content)).toContain(
    JSON.stringify([dot, dot]),
  );
});
