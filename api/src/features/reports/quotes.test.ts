import { expect, test } from 'vitest';
import { line, tradingFirm } from '../../../test/money.ts';
import { reportOf } from '../../../test/reports.ts';

test('a quote is won in the month that it was sent, once, and only while it stands accepted', async () => {
  const { firm, admin, customer } = await tradingFirm({}, { now: '2026-06-30T09:00Z' });
  async function act({ id }: { id: number }, action: string, body = {}) {
    const answer = await admin.post(`/api/quotes/${id}/${action}`, body);
    expect(answer.status).toBeLessThan(300);
    return answer.body;
  }
  const draft = (typeOfWork: string, price: number) =>
    admin.create('/api/quotes', {
      customer_id: customer.id,
      typeOfWork,
      summary: 'New pump',
      lines: [line(price)],
    });
  const send = async (typeOfWork: string, price: number) => act(await draft(typeOfWork, price), 'markSent');
  const accept = (quote: { id: number }) => act(quote, 'accept', { acceptedBy: 'Ann', acceptedHow: 'phone' });

  const [won, undone, revised] = [
    await send('Install', 2000),
    await send('Install', 900),
    await send('Repair', 100),
  ];
  await act(await send('Repair', 300), 'decline');
  await draft('Repair', 50);
  firm.setTime('2026-07-01T09:00Z');
  await accept(won);
  await act(await accept(undone), 'reopen');
  await accept(await act(await act(revised, 'revise'), 'markSent'));

  // Won, sent, the rate, not answered, and the value won.
  expect(await reportOf(admin, 'quotes')).toEqual({
    month: { 'Jun 2026': [1, 3, 33.3, 1, 2400], 'Jul 2026': [1, 1, 100, 0, 120] },
    kind: { Install: [1, 2, 50, 1, 2400], Repair: [1, 2, 50, 0, 120] },
  });
});
