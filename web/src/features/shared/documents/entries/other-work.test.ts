import { describe, expect, test } from 'vitest';
import {
  BOILER,
  checked,
  comment,
  issued,
  jobOf,
  paperwork,
  SERVICE,
  TODAY,
  VISIT,
} from '../../../../../test/paperwork.ts';
import { applianceWork, commentWork, returnWork } from './other-work.ts';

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
