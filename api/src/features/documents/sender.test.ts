import { expect, test } from 'vitest';
import { gasSafetyRecord, issueAs } from '../../../test/documents.ts';
import { letHome } from '../../../test/let-home.ts';

async function noticesOf(name: string, gasSafeCardNumber: string) {
  const { admin, erin, job, customer, notices } = await letHome();
  await admin.put(`/api/users/${erin.id}`, { gasSafeCardNumber: '7654321' });
  const record = { ...gasSafetyRecord(), engineer: { name, gasSafeCardNumber } };
  expect(await issueAs(erin, { job, customer, record })).toMatchObject({ outcome: 'applied' });
  return notices();
}

test.each([
  ['Femi Falade', '7654321', /names Femi Falade.*sent by Erin Evans/],
  ['Erin Evans', '1111111', /card number 1111111.*7654321/],
  ['Erin Evans', '', /no card number.*7654321/],
])('a record signed as %s with the card "%s" is kept, and the office is told', async (name, card, words) => {
  expect(await noticesOf(name, card)).toMatchObject([
    { authorName: 'Erin Evans', text: expect.stringMatching(words) },
  ]);
});

test('case and spacing are no difference', async () => {
  expect(await noticesOf('erin  EVANS', '765 4321')).toEqual([]);
});
