import { newApplianceCheck, newGasSafety, NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import { applianceSchema } from '@pilotlight/sync-protocol/records/appliance';
import { commentSchema } from '@pilotlight/sync-protocol/records/comment';
import { withDefaults } from '@pilotlight/sync-protocol/records/described';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import type { ApplianceCheck, Details } from '@pilotlight/sync-protocol/records/document-details';
import { visitSchema } from '@pilotlight/sync-protocol/records/visit';
import { workReportSchema } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { newGasRate } from '@pilotlight/sync-protocol/rules/gas-rate';
import { openCustomerPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { describe, expect, test } from 'vitest';
import type { HeldJob } from '../../../../data/jobs.ts';
import { signaturesOn } from '../signing/signed-wording.ts';
import { compose } from './compose.ts';
import { doubtsOf } from './doubts.ts';
import { entriesIn, entriesOf, newEntries } from './entries.ts';
import type { Entries } from './entries.ts';
import { leftBehind } from './left-behind.ts';
import { applianceWork, commentWork, returnWork } from './other-work.ts';
import { readingsBefore } from './readings.ts';
import { subjectOf } from './subject.ts';

const TODAY = '2026-07-01';
const appliance = (uid: string, fields: object) =>
  withDefaults(applianceSchema, { uid, location: 'Kitchen', ...fields });
const BOILER = appliance('boiler', { type: 'Boiler', flueType: 'Room sealed' });
const HOB = appliance('hob', { type: 'Hob', flueType: 'Flueless' });
const VISIT = withDefaults(visitSchema, { uid: 'visit', userId: 7, dateStart: TODAY });
const SERVICE: Partial<WorkReport> = { typeOfWork: 'Service', covers: ['boiler-service'] };
const SERVICE_AND_CHECK: Partial<WorkReport> = {
  typeOfWork: 'Service',
  covers: ['boiler-service', 'gas-safety'],
};
const READ = { pressureMbar: '19.5', maximumRate: { coPpm: '40', co2Percent: '9.0' } };

function jobOf(fields: Partial<WorkReport>, lists: object = {}): HeldJob {
  const report = withDefaults(workReportSchema, { id: 1, uid: 'job', dateWorkCarriedOut: TODAY, ...fields });
  const pack = openCustomerPack({ customer: { id: 1, uid: 'customer', address: '1 Mill Lane' } });
  return { report, pack: { ...pack, workReports: [report], appliances: [BOILER], ...lists } };
}

const checked = (fields: Partial<ApplianceCheck>, of = BOILER) => ({
  checks: [{ ...newApplianceCheck(of), ...fields }],
});
const comment = (text: string) => ({
  ...withDefaults(commentSchema, { text, authorId: 7 }),
  workReportUid: 'job',
});

function issued(details: Details, fields: object = {}) {
  const when = { date: TODAY, receivedAt: Date.parse('2026-07-01T12:00Z') };
  return {
    uid: 'issued',
    kind: details.kind,
    details,
    customerId: 1,
    workReportUid: 'job',
    replacedBy: null,
    ...when,
    ...fields,
  } as unknown as IssuedDocument;
}

function paperwork(job: HeldJob, entered: Partial<Entries> = {}, chosen = 'finish') {
  const entries = { ...newEntries(TODAY, 'Ada'), ...entered };
  const subject = subjectOf(job, chosen, [])!;
  return { job, subject, entries, ...compose({ job, subject, userId: 7, since: TODAY }, entries) };
}

const kindsOf = (...given: Parameters<typeof paperwork>) =>
  paperwork(...given).documents.map(({ kind }) => kind);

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

describe('readings', () => {
  const gasRate = { ...newGasRate('imperial'), dialFt3: '1', seconds: '80' };
  const [service] = paperwork(
    jobOf(SERVICE),
    checked({ ...READ, safeToUse: 'yes', flueCondition: 'pass' }),
  ).applianceRecords;

  test('are entered once and serve every document', () => {
    const { gasSafety, applianceRecords } = paperwork(
      jobOf(SERVICE_AND_CHECK),
      checked({ ...READ, gasRate }),
    );
    expect([...gasSafety.appliances, ...applianceRecords]).toMatchObject([
      { ...READ, gasRate },
      { ...READ, gasRate },
    ]);
  });

  test('on a document issued earlier in the visit serve the next, and its verdicts do not', () => {
    const [check] = paperwork(jobOf(SERVICE_AND_CHECK, { documents: [issued(service!)] })).checks;
    expect(check).toMatchObject({ ...READ, safeToUse: '', flueCondition: '' });
  });

  test('from last year are there to show, and are never filled in', () => {
    const lastYear = issued(service!, { date: '2025-07-03', workReportUid: 'earlier' });
    const mistaken = issued(
      { ...service!, pressureMbar: '195' },
      { date: '2025-07-04', replacedBy: 'Withdrawn' },
    );
    const job = jobOf(SERVICE, { documents: [lastYear, mistaken] });
    expect(readingsBefore(job, 'boiler', TODAY)).toMatchObject({ ...READ, date: '2025-07-03' });
    expect(paperwork(job).checks).toEqual([newApplianceCheck(BOILER)]);
  });
});

describe('something unsafe', () => {
  const unsafe = checked({ safeToUse: 'no', defects: 'The flue leaks.' });

  test('gets one warning notice in the same signing, with no category chosen', () => {
    expect(paperwork(jobOf(SERVICE_AND_CHECK), unsafe).notices).toMatchObject([
      { details: { defect: 'The flue leaks.', category: '', appliance: { uid: 'boiler' } } },
    ]);
    const leaking = paperwork(jobOf(SERVICE_AND_CHECK), { property: { tightness: 'fail' } });
    expect(leaking.notices).toMatchObject([
      { details: { appliance: { uid: null, type: 'Gas installation' } } },
    ]);
  });

  test('keeps its notice when the record that found it is unticked', () => {
    expect(kindsOf(jobOf(SERVICE), { ...unsafe, chosen: { 'service-record': false } })).toEqual([
      'warning-notice',
      'job-sheet',
    ]);
  });

  test('gets none if the engineer leaves it out, has issued one, or corrects the verdict', () => {
    const [notice] = paperwork(jobOf(SERVICE), unsafe).documents;
    const notices = { boiler: { category: 'at-risk' as const } };
    expect([
      kindsOf(jobOf(SERVICE), { ...unsafe, chosen: { boiler: false } }),
      kindsOf(jobOf(SERVICE, { documents: [issued(notice!)] }), unsafe),
      kindsOf(jobOf(SERVICE), { ...checked({ safeToUse: 'yes' }), notices }),
    ]).toEqual(Array.from({ length: 3 }, () => ['job-sheet', 'service-record']));
  });
});

test.each(['job-sheet', 'gas-safety', 'service-record', 'commissioning-record', 'warning-notice'])(
  'a replacement %s starts as the one that it voids',
  (kind) => {
    const first = paperwork(
      jobOf(SERVICE),
      {
        ...checked({ ...READ, safeToUse: 'yes', inspected: 'yes' }),
        workDone: 'Serviced.',
        property: { address: 'Flat 2', bonding: 'pass' },
        extras: { boiler: { remarks: 'Clean.', warrantyYears: '10', isCombi: 'yes', coldInletC: '11' } },
        notices: { '': { defect: 'A leak.' } },
      },
      kind,
    ).documents;
    const job = jobOf(SERVICE, { documents: [issued(first[0]!)] });
    const entries = { property: { address: 'Flat 2' }, ...entriesIn(first[0]!, 'issued') };
    const unlessDeadline = (details: Details) => ({ ...details, deadline: null });
    expect(paperwork(job, entries, 'issued').documents.map(unlessDeadline)).toEqual(
      first.map(unlessDeadline),
    );
  },
);

test('a signed gas record left as a draft by release 0.1.0 opens whole, and still signed', () => {
  const job = jobOf({ covers: ['gas-safety'] });
  const { checks } = checked({ ...READ, inspected: 'yes', spillage: 'not-applicable', safeToUse: 'yes' });
  const details = {
    ...newGasSafety(job.pack),
    landlordName: 'Aire Lettings',
    bonding: 'pass' as const,
    appliances: checks,
  };
  const engineerSignature = { strokes: [], typed: 'Erin' };
  const signedWording = JSON.stringify([TODAY, '', { ...details, confirmed: null, deadline: null }]);
  const stored = {
    ...NOT_YET_SIGNED,
    engineerSignature,
    step: 'sign',
    date: TODAY,
    reason: '',
    details,
    leftOff: [],
    signedWording,
  };

  const subject = subjectOf(job, 'gas-safety', ['gas-safety job '])!;
  const { documents } = compose({ job, subject, userId: 7, since: TODAY }, entriesOf(stored));
  expect([subject.draftKey, documents]).toEqual(['gas-safety job ', [details]]);
  expect(signaturesOn(entriesOf(stored), documents).signing).toMatchObject({ engineerSignature });
});

test('what was entered for a document that is then unticked is named before it is lost', () => {
  const entered = { ...checked(READ), workDone: 'Serviced.', property: { bonding: 'pass' as const } };
  const lost = (chosen: Entries['chosen'], isFinish = true) => {
    const { entries, ...made } = paperwork(jobOf(SERVICE_AND_CHECK), { ...entered, chosen });
    return leftBehind(entries, made, { isFinish });
  };
  expect(lost({ 'service-record': false, 'job-sheet': false })).toEqual([]);
  expect(lost({ 'job-sheet': false }, false)).toEqual(['the job sheet']);
  expect(lost({ 'service-record': false, 'gas-safety': false })).toEqual([
    'Boiler (Kitchen)',
    'the installation and alarms',
  ]);
});

describe('before signing, the engineer is asked about', () => {
  const safe = { ...READ, safeToUse: 'yes' as const };
  const asked = (...given: Parameters<typeof paperwork>) => doubtsOf(paperwork(...given)).join('\n');

  test('nothing, on an ordinary service', () => {
    expect(asked(jobOf(SERVICE), checked(safe))).toBe('');
  });

  test('high CO, a failed drain or boiling water on something marked safe', () => {
    const entered = {
      ...checked({ ...safe, maximumRate: { coPpm: '400', co2Percent: '8' } }),
      extras: { boiler: { condensateDrain: 'fail' as const, returnC: '700' } },
    };
    expect(asked(jobOf(SERVICE), entered, 'commissioning-record')).toMatch(
      /above 350 ppm.*Condensate drain is Fail.*700 °C/s,
    );
  });

  test('checks that apply and were skipped', () => {
    const entered = {
      ...checked({ ...safe, ventilation: 'pass', flueCondition: 'pass' }),
      property: { pipework: 'pass' as const, alarmsFitted: 'no' as const },
    };
    expect(asked(jobOf(SERVICE_AND_CHECK), entered).split('\n')).toEqual([
      'Appliance 1, not answered: Safety devices',
      'Installation, not answered: Emergency control valve, Bonding, Tightness test',
    ]);
  });

  test("another of the day's records that says the opposite", () => {
    const { gasSafety } = paperwork(jobOf(SERVICE_AND_CHECK), checked(safe));
    const job = jobOf(SERVICE_AND_CHECK, { documents: [issued(gasSafety, { number: 'GS-1' })] });
    expect(asked(job, checked({ safeToUse: 'no' }))).toContain('GS-1 says that it is safe to use');
  });

  test('a service that the job will not count, and an action written before permission was refused', () => {
    const entered = {
      ...checked({ safeToUse: 'no', remedialAction: 'Capped.' }),
      notices: { boiler: { permission: 'refused' as const } },
    };
    expect(asked(jobOf({ typeOfWork: 'Repair' }), entered, 'service-record')).toMatch(
      /not booked as its service.*refused.*Capped/s,
    );
  });
});

describe('beside the documents', () => {
  test('the work done becomes a comment, less what the comments already say', () => {
    const job = { ...jobOf({}, { comments: [comment('Fan'), comment('Tested.')] }), visit: VISIT };
    const saved = (workDone: string) =>
      commentWork(job, workDone).map(({ args }) => (args as { text: string }).text);
    expect(saved('Fan\n\nTested.')).toEqual([]);
    expect(saved('Fan\n\nTested.\n\nFan belt changed.')).toEqual(['Fan belt changed.']);
  });

  test("a return's job sheet does not start from what was signed for on the first visit", () => {
    const first = paperwork(jobOf({}), { workDone: 'Made safe.' }).jobSheet;
    const lists = {
      comments: [comment('Made safe.'), comment('New fan.')],
      documents: [issued(first, { date: '2026-06-24' })],
    };
    expect(paperwork(jobOf({}, lists)).jobSheet.workDone).toBe('New fan.');
  });

  test('a flue type that had to be asked goes on the appliance', () => {
    const job = jobOf(SERVICE, { appliances: [{ ...BOILER, flueType: '' }] });
    expect(applianceWork(job, checked({ flueType: 'Open flue' }).checks)).toMatchObject([
      { args: { to: { flueType: 'Open flue' } } },
    ]);
    expect(applianceWork(jobOf(SERVICE), checked({}).checks)).toEqual([]);
  });

  test("correcting a return's part corrects its order, unless the office has placed it", () => {
    const queued = (ordered: boolean) => {
      const job = jobOf(
        {},
        { partOrders: [{ uid: 'order', part: 'Vessel 8L', authorId: 7, ordered, workReportUid: 'job' }] },
      );
      const note = { returnReason: 'Flat', returnPart: 'Vessel 10L', returnMinutes: null };
      return returnWork(
        { ...job, visit: { ...VISIT, returnPart: 'Vessel 8L' } },
        { note, ordersPart: true, setOn: TODAY },
      ).map(({ definition }) => definition.name);
    };
    expect(queued(false)).toEqual(['remove-part-order', 'order-part', 'set-visit-status']);
    expect(queued(true)).toEqual(['order-part', 'set-visit-status']);
  });

  test('a return needs a reason, and orders its part once', () => {
    const job = { ...jobOf({}, { partOrders: [{ part: 'Fan', workReportUid: 'job' }] }), visit: VISIT };
    const queued = (returnReason: string, returnPart: string) =>
      returnWork(job, {
        note: { returnReason, returnPart, returnMinutes: 60 },
        ordersPart: true,
        setOn: TODAY,
      }).map(({ definition }) => definition.name);
    expect(() => queued(' ', '')).toThrow('Say why');
    expect(queued('Seized', 'fan ')).toEqual(['set-visit-status']);
    expect(queued('Seized', 'Pump')).toEqual(['order-part', 'set-visit-status']);
  });
});
