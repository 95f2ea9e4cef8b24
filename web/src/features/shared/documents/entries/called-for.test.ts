import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { describe, expect, test } from 'vitest';
import {
  BOILER,
  HOB,
  issued,
  jobOf,
  kindsOf,
  paperwork,
  SERVICE,
  SERVICE_AND_CHECK,
} from '../../../../../test/paperwork.ts';

describe('the paperwork that Finish starts with', () => {
  test.each<[Partial<WorkReport>, string[]]>([
    [{ typeOfWork: 'Repair' }, ['job-sheet']],
    [SERVICE, ['job-sheet', 'service-record']],
    [{ typeOfWork: 'Service', covers: ['gas-safety'] }, ['job-sheet', 'gas-safety']],
    [SERVICE_AND_CHECK, ['job-sheet', 'gas-safety', 'service-record']],
    [{ typeOfWork: 'Install', covers: ['boiler-service'] }, ['job-sheet', 'commissioning-record']],
  ])('for %j is %j', (fields, kinds) => {
    expect(kindsOf(jobOf(fields))).toEqual(kinds);
  });

  test('leaves out what the job has already, unless that is void', () => {
    const all = paperwork(jobOf(SERVICE_AND_CHECK)).documents;
    const having = (fields?: object) =>
      jobOf(SERVICE_AND_CHECK, { documents: all.map((each) => issued(each, fields)) });
    expect(kindsOf(having())).toEqual([]);
    expect(kindsOf(having({ replacedBy: 'Withdrawn' }))).toHaveLength(3);
    expect(kindsOf(having({ date: '2026-06-24' })), 'a return has its own job sheet').toEqual(['job-sheet']);
  });

  test('has another job sheet once a part is used that the first lacks', () => {
    const documents = [issued(paperwork(jobOf({})).jobSheet)];
    expect(kindsOf(jobOf({}, { documents, partUses: [{ part: 'Fan', workReportUid: 'job' }] }))).toEqual([
      'job-sheet',
    ]);
  });

  test('has a service record for each boiler that is ticked, and none for a hob that was only checked', () => {
    const appliances = [BOILER, HOB, { ...BOILER, uid: 'second' }];
    const servicing = (...ticks: string[]) => {
      const coveredAppliances = ticks.map((applianceUid) => ({ applianceUid, workReportUid: 'job' }));
      return paperwork(jobOf(SERVICE_AND_CHECK, { appliances, coveredAppliances })).applianceRecords.map(
        (record) => record.appliance.uid,
      );
    };
    expect(servicing()).toEqual(['boiler', 'second']);
    expect(servicing('second', 'hob')).toEqual(['second']);
  });

  test('never commissions the boiler that was there before', () => {
    const job = jobOf(
      { typeOfWork: 'Install', covers: ['boiler-service'] },
      { appliances: [{ ...BOILER, installDate: '2011-03-01' }] },
    );
    expect(paperwork(job)).toMatchObject({
      kinds: ['job-sheet', 'commissioning-record'],
      applianceRecords: [],
    });
  });
});
