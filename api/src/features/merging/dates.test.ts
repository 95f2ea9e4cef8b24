import { describe, expect, test } from 'vitest';
import { issueAs } from '../../../test/documents.ts';
import { dayOf, dueRowsOf, jobAtHome } from '../../../test/due.ts';
import { startFirm } from '../../../test/firm.ts';
import { checkedOn, letHome } from '../../../test/let-home.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import type { TestFirm } from '../../../test/open-firm.ts';

const dueDays = async (firm: TestFirm, { id }: { id: number }) =>
  (await dueRowsOf(firm, id, 'to=2030-01-01')).map((row: any) => dayOf(row.dueDate));

describe.each(['first', 'second'])('when the %s stays', (which) => {
  const ordered = <Each>(first: Each, second: Each): [kept: Each, gone: Each] =>
    which === 'first' ? [first, second] : [second, first];

  test.each([
    ['one serial number', { serialNumber: 'AC30-1' }, { serialNumber: 'ac30 1' }, ['2027-03-01']],
    ['a boiler on the older record alone', { serialNumber: 'AC30-1' }, {}, ['2027-03-01']],
    ['a boiler on the newer record alone', {}, { serialNumber: 'AC30-1' }, ['2027-03-01']],
    ['no boiler on record', {}, {}, ['2027-03-01']],
    ['two serial numbers', { serialNumber: 'AC30-1' }, { serialNumber: 'B2' }, ['2026-01-10', '2027-03-01']],
  ])('the later service wins for each real boiler, given %s', async (_, older, newer, due) => {
    const firm = await startFirm();
    const [kept, gone] = ordered(
      await firm.addCustomer({ ...older, lastService: '2025-01-10' }),
      await firm.addCustomer({ ...newer, lastService: '2026-03-01' }),
    );
    expect(dayOf((await mergeCustomer(firm, gone, kept)).body.lastService)).toBe('2026-03-01');
    expect(await dueDays(firm, kept)).toEqual(due);
  });

  test.each([
    [{ make: 'Aldwick' }, 1],
    [{ location: 'Annexe' }, 2],
  ])('a boiler with no serial number and %o makes %i beside one in the loft', async (fields, count) => {
    const firm = await startFirm();
    const [kept, gone] = ordered(
      await jobAtHome(firm, {}, {}, [{ serialNumber: 'AC30-1', location: 'Loft' }]),
      await jobAtHome(firm, {}, {}, [fields]),
    );
    await mergeCustomer(firm, gone.customer, kept.customer);
    expect(await kept.appliances()).toHaveLength(count);
  });

  test("undoing a service after the merge goes back to the later of the two records' dates", async () => {
    const firm = await startFirm();
    const serviced = await jobAtHome(
      firm,
      { typeOfWork: 'Service' },
      { serialNumber: 'A1', lastService: '2025-01-10' },
    );
    await serviced.tick((await serviced.appliances())[0]);
    await serviced.setStatus('done');
    const [kept, gone] = ordered(
      serviced.customer,
      await firm.addCustomer({ serialNumber: 'A1', lastService: '2025-09-01' }),
    );
    await mergeCustomer(firm, gone, kept);
    expect(await dueDays(firm, kept)).toEqual(['2027-07-01']);
    await firm.admin.delete(`/api/items/${serviced.job.id}`);
    expect(await dueDays(firm, kept)).toEqual(['2026-09-01']);
    await firm.admin.put(`/api/customer/${kept.id}`, { lastService: '2024-02-01' });
    expect(await dueDays(firm, kept)).toEqual(['2025-02-01']);
  });

  async function twoLets(firstDue: string | null, secondDue: string | null) {
    const home = await letHome(firstDue);
    const customer = await home.addCustomer({ gasCheckDue: secondDue });
    const job = await home.addJob({ customer_id: customer.id, appuser_id: home.erin.id });
    const [kept, gone] = ordered(home.customer, customer);
    return {
      home,
      second: { customer, job },
      merge: () => mergeCustomer(home, gone, kept),
      deadline: () => home.deadline(kept),
      async withdraw({ uid }: { uid: string }) {
        const { id } = (await home.listed(kept)).find((document: any) => document.uid === uid);
        await home.admin.post(`/api/documents/${id}/void`, { reason: 'The wrong flat' });
      },
    };
  }

  test.each([
    ['2027-02-20', '2027-06-01', '2027-02-20'],
    [null, '2027-06-01', '2027-06-01'],
    [null, null, null],
  ])('with no records, gas deadlines of %s and %s make %s', async (first, second, due) => {
    const { merge, deadline } = await twoLets(first, second);
    await merge();
    expect(await deadline()).toBe(due);
  });

  test.each(['2027-02-20', '2029-01-01'])(
    'a check outranks a typed %s, which stands again if it is voided',
    async (typed) => {
      const { home, merge, deadline, withdraw } = await twoLets(null, typed);
      const record = await home.issue(checkedOn('2026-12-24', { deadline: null }));
      await merge();
      expect(await deadline()).toBe('2027-12-24');
      await withdraw(record);
      expect(await deadline()).toBe(typed);
    },
  );

  test("the latest check and the office's correction to it stand, whatever was typed on the other", async () => {
    const { home, second, merge, deadline } = await twoLets(null, null);
    await home.issue(checkedOn('2026-12-24', { deadline: null }));
    await home.setDeadline('2027-11-01');
    await issueAs(home.erin, { ...second, record: checkedOn('2026-03-01', { deadline: null }) });
    await home.admin.put(`/api/customer/${second.customer.id}`, { gasCheckDue: '2029-01-01' });
    await merge();
    expect(await deadline()).toBe('2027-11-01');
  });

  test("voiding the latest check goes back to the other record's", async () => {
    const { home, second, merge, deadline, withdraw } = await twoLets(null, null);
    await issueAs(home.erin, { ...second, record: checkedOn('2026-03-01', { deadline: null }) });
    const latest = await home.issue(checkedOn('2026-12-24', { deadline: null }));
    await merge();
    expect(await deadline()).toBe('2027-12-24');
    await withdraw(latest);
    expect(await deadline()).toBe('2027-03-01');
  });
});
