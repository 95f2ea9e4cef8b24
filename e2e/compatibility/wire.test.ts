import { beforeAll, describe, expect, test } from 'vitest';
import { acceptedFaults, eachReleased, exactFaults, sentFaults, valueFaults } from './compare.ts';
import { besidesFractions } from './fractions.ts';
import {
  keptByReleasedApp,
  leakFaults,
  openFrozenFirm,
  sentToReleasedApp,
  sentToTodaysApp,
  shapeOfViews,
} from './packs.ts';
import type { Views } from './packs.ts';
import { folderOf, frozenReleases, readFrozen } from './sets.ts';
import { describeWire } from './wire.ts';
import type { Wire } from './wire.ts';
import { unexcused, withheldFrom, withholdingFaults } from './withheld.ts';

const today = await describeWire();

// docs/releases.md says what to do when one of these fails.
describe.each(frozenReleases())('an app of release %s', (release) => {
  const released: Wire = JSON.parse(readFrozen(release, 'wire.json'));
  const releasedPacks: Views = JSON.parse(readFrozen(release, 'packs.json'));
  let toOldApp: Views;
  let toTodaysApp: Views;
  let kept: string[];

  beforeAll(async () => {
    const firm = await openFrozenFirm(folderOf(release));
    try {
      kept = await keptByReleasedApp(firm, folderOf(release));
      toOldApp = await sentToReleasedApp(firm, folderOf(release));
      toTodaysApp = await sentToTodaysApp(firm);
    } finally {
      await firm.close();
    }
  });

  test('rule 16: finds the arguments of its operations exactly as they were', () => {
    const faults = eachReleased(released.operations, today.operations, exactFaults);
    expect(faults, 'Put it back as it was, and add the next version beside it').toEqual([]);
  });

  test('has its requests accepted', () => {
    expect(
      eachReleased(released.requests, today.requests, acceptedFaults),
      'A request may only loosen',
    ).toEqual([]);
  });

  test('finds the same headers and problem codes', () => {
    expect(eachReleased(released.constants, today.constants, valueFaults), 'Put it back as it was').toEqual(
      [],
    );
  });

  test('can read the schema of every reply and record', () => {
    const faults = [
      ...eachReleased(released.replies, today.replies, sentFaults),
      ...eachReleased(released.records, today.records, sentFaults),
    ];
    expect(
      unexcused(besidesFractions(faults, release), withheldFrom(release), 'pulled'),
      'Keep each field as it was, and withhold a new value from old apps',
    ).toEqual([]);
  });

  test('can read the packs that its pull is really sent', () => {
    const faults = sentFaults('packs', shapeOfViews(releasedPacks), shapeOfViews(toOldApp));
    expect(faults, 'A pack may only gain fields').toEqual([]);
  });

  test('kept fields from engineers that still do not reach them', () => {
    const faults = [toOldApp, toTodaysApp].flatMap((views) => leakFaults(releasedPacks, views));
    expect(faults, 'Mark it as office-only again').toEqual([]);
  });

  test('has every pack replaced, if what packs hold has changed', () => {
    const changes = [
      ...eachReleased(released.records, today.records, exactFaults),
      ...exactFaults('packs', shapeOfViews(releasedPacks), shapeOfViews(toTodaysApp)),
    ];
    expect(today.version).toBeGreaterThanOrEqual(released.version);
    expect(
      kept.length > 0 ? changes : [],
      'Raise WIRE_VERSION, or devices will keep the packs that they have',
    ).toEqual([]);
  });

  test.each(withheldFrom(release))('is never sent $value', async (entry) => {
    expect(await withholdingFaults(entry, release), 'The server must withhold it').toEqual([]);
  });
});
