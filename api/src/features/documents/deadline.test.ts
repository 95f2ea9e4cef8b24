import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { applianceCheck, jobSheetRecord } from '../../../test/documents.ts';
import { checkedOn, letHome } from '../../../test/let-home.ts';

const deadline = '2027-02-20';
/** In the two months before the deadline, so it prints 20/02/2028. */
const inTime = checkedOn('2026-12-25', { deadline });
const hob = (change = {}) => applianceCheck({ type: 'Hob', make: '', model: '', inspected: 'no', ...change });
const withoutTheHob = checkedOn('2026-12-25', { deadline, appliances: [applianceCheck(), hob()] });
const saying = (words: string) => ({ text: expect.stringContaining(words) });

describe('a new record', () => {
  test('sets the deadline that it prints, and troubles nobody', async () => {
    const home = await letHome(deadline);
    await home.issue(jobSheetRecord());
    expect(await home.deadline()).toBe(deadline);
    await home.issue(inTime);
    expect([await home.deadline(), await home.notices()]).toEqual(['2028-02-20', []]);
  });

  test.each(['yes', ''])('leaves it alone if an appliance owned "%s" was not inspected', async (owned) => {
    const home = await letHome(deadline);
    const appliances = [applianceCheck(), hob({ landlordOwned: owned })];
    await home.issue(checkedOn('2026-12-25', { deadline, appliances }));
    expect(await home.deadline()).toBe(deadline);
    expect(await home.notices()).toMatchObject([
      { ...saying('Not inspected: Hob'), workReportId: home.job.id },
    ]);
  });

  test("moves it if only the tenant's own appliance was not inspected", async () => {
    const home = await letHome(deadline);
    const appliances = [applianceCheck(), hob({ landlordOwned: 'no' })];
    await home.issue(checkedOn('2026-12-25', { deadline, appliances }));
    expect([await home.deadline(), await home.notices()]).toEqual(['2028-02-20', []]);
  });

  test.each([
    ['the old deadline', deadline, '2028-02-20'],
    ['the new deadline', '2028-02-20', '2027-12-25'],
  ])(
    'agrees with the customer when it is the second that day, and counts from %s',
    async (_, from, prints) => {
      const home = await letHome(deadline);
      await home.issue(inTime);
      await home.issue(checkedOn('2026-12-25', { deadline: from }));
      expect([await home.deadline(), await home.notices()]).toEqual([prints, []]);
    },
  );

  test('changes nothing when a later check has arrived first', async () => {
    const home = await letHome(deadline);
    await home.issue(inTime);
    await home.issue(checkedOn('2026-11-01', { deadline }));
    expect([await home.deadline(), await home.notices()]).toEqual(['2028-02-20', []]);
  });

  test('counts from its arrival when it is dated ahead, and does not outrank later checks', async () => {
    const home = await letHome();
    await home.issue(checkedOn('2031-01-01'));
    expect(await home.deadline()).toBe('2027-12-25');
    expect(await home.notices()).toMatchObject([saying('dated 01/01/2031')]);
    home.setTime('2026-12-28T09:00:00Z');
    await home.issue(checkedOn('2026-12-28'));
    expect(await home.deadline()).toBe('2027-12-28');
  });

  test('cannot make a late check count as early by missing a correction, even at a second try', async () => {
    const home = await letHome('2026-12-20');
    await home.issue(inTime);
    expect(await home.notices()).toMatchObject([
      {
        ...saying('counted from a deadline of 20/02/2027'),
        clashes: [{ field: 'gasCheckDue', kept: '2027-12-25', replaced: '2026-12-20' }],
      },
    ]);
    await home.issue(inTime);
    expect(await home.deadline()).toBe('2027-12-25');
  });

  test('overrules a later date that the office typed meanwhile, and says so', async () => {
    const home = await letHome('2028-06-01');
    await home.issue(checkedOn('2026-12-25'));
    expect(await home.deadline()).toBe('2027-12-25');
    expect(await home.notices()).toMatchObject([
      { clashes: [{ kept: '2027-12-25', replaced: '2028-06-01' }] },
    ]);
  });
});

describe('a replacement', () => {
  test.each([
    ['2026-12-25', '2026-12-21', '2027-12-21'],
    ['2026-12-21', '2026-12-25', '2027-12-25'],
  ])('of a record dated %s with one dated %s gives %s', async (wrong, right, prints) => {
    const home = await letHome();
    await home.replace(await home.issue(checkedOn(wrong)), checkedOn(right));
    expect([await home.deadline(), await home.notices()]).toEqual([prints, []]);
  });

  test.each(['2027-12-25', null])("does not undo the office's correction to %s", async (corrected) => {
    const home = await letHome(deadline);
    const first = await home.issue(inTime);
    await home.setDeadline(corrected);
    await home.replace(await home.replace(first, inTime), inTime);
    expect(await home.deadline()).toBe(corrected);
    expect((await home.notices())[0].text).toMatch(/20\/02\/2028.*the office set/s);
  });

  test('brings back a date that the office had typed later than the paper allows, and says so', async () => {
    const home = await letHome(deadline);
    const first = await home.issue(inTime);
    await home.setDeadline('2029-02-20');
    await home.replace(first, inTime);
    expect(await home.deadline()).toBe('2028-02-20');
    expect(await home.notices()).toMatchObject([
      { clashes: [{ kept: '2028-02-20', replaced: '2029-02-20' }] },
    ]);
  });

  test('that admits to an uninspected appliance takes the year back', async () => {
    const home = await letHome(deadline);
    await home.replace(await home.issue(inTime), withoutTheHob);
    expect(await home.deadline()).toBe(deadline);
  });

  test('that completes a check counts from the date that the office has set since', async () => {
    const home = await letHome(deadline);
    const first = await home.issue(withoutTheHob);
    await home.setDeadline('2027-01-31');
    await home.replace(first, checkedOn('2026-12-25', { deadline: '2027-01-31' }));
    expect(await home.deadline()).toBe('2028-01-31');
  });

  test('of an older record leaves the latest in charge', async () => {
    const home = await letHome();
    const older = await home.issue(checkedOn('2025-12-30'));
    await home.issue(checkedOn('2026-12-25', { deadline: '2026-12-30' }));
    await home.replace(older, checkedOn('2025-12-30'));
    expect([await home.deadline(), await home.notices()]).toEqual(['2027-12-30', []]);
  });

  test('stands when the record that it voids arrives after it', async () => {
    const home = await letHome();
    const uid = randomUUID();
    await home.replace({ uid }, checkedOn('2026-12-21'));
    await home.issue(checkedOn('2026-12-25'), { uid });
    expect(await home.deadline()).toBe('2027-12-21');
  });

  test("on a job that has moved gives the first customer's deadline back", async () => {
    const home = await letHome(deadline);
    const first = await home.issue(inTime);
    const other = await home.addCustomer({ lastName: 'Bell' });
    await home.addJob({ customer_id: home.customer.id, appuser_id: home.erin.id });
    await home.admin.put(`/api/items/${home.job.id}`, { customer_id: other.id });
    await home.replace(first, checkedOn('2026-12-25'), { customer: other });
    expect([await home.deadline(), await home.deadline(other)]).toEqual([deadline, '2027-12-25']);
  });
});

describe('voiding a record', () => {
  test.each([deadline, null])('goes back to the one before, and then to %s', async (before) => {
    const home = await letHome(before);
    const first = await home.issue(checkedOn('2026-11-01', { deadline: before }));
    await home.withdraw(await home.issue(checkedOn('2026-12-25', { deadline: '2027-11-01' })));
    expect(await home.deadline()).toBe('2027-11-01');
    await home.withdraw(first);
    expect([await home.deadline(), await home.notices()]).toEqual([before, []]);
  });

  test('leaves a date that the office has set since, and says that no record is behind it', async () => {
    const home = await letHome(deadline);
    const first = await home.issue(inTime);
    await home.setDeadline('2027-06-01');
    await home.withdraw(first);
    expect(await home.deadline()).toBe('2027-06-01');
    expect(await home.notices()).toMatchObject([{ text: expect.stringMatching(/No valid.*01\/06\/2027/) }]);
  });

  test('from before office dates were kept goes back to the deadline that it counted from', async () => {
    const home = await letHome(deadline);
    const first = await home.issue(inTime);
    home.store.db.$client.exec('delete from office_deadlines');
    await home.withdraw(first);
    expect(await home.deadline()).toBe(deadline);
  });
});

test('the list of documents gives the deadline that each record allows', async () => {
  const home = await letHome(deadline);
  for (const record of [jobSheetRecord(), withoutTheHob, inTime]) await home.issue(record);
  expect((await home.listed()).map((row: any) => row.nextCheckDue?.slice(0, 10))).toEqual([
    undefined,
    deadline,
    '2028-02-20',
  ]);
});
