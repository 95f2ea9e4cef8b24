import { expect, test } from 'vitest';
import { issueAs, pdfFile } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { downloadOf, livedInHome, marked, markedHome, previewOf } from '../../../test/forgetting.ts';

test("the zip has all that is held about them, and nothing of anyone else's", async () => {
  const firm = await startFirm();
  await livedInHome(firm, 'Nextdoor');
  const home = await livedInHome(firm);
  await issueAs(firm.erin, { ...home, pdf: pdfFile(marked('pdf')) });
  const { files, page, data, all } = await downloadOf(firm, home.customer);

  const said =
    'email firstName renamed corrected location returnReason partNumber reminder orderNumber fault invalid';
  expect(said.split(' ').filter((field) => !page.includes(marked(field)))).toEqual([]);
  expect(data.jobs[0]).toMatchObject({ costOfWorkPounds: 85, visits: [{ engineer: 'Erin Evans' }] });
  expect(files[data.files[0].file]).toBe(marked('fileBytes'));
  expect(files[data.jobs[0].photos[0].file]).toContain(marked('bytes'));
  expect(files[data.parkedWork.at(-1).file]).toContain(marked('bytes'));
  expect(files[data.documents[0].file]).toContain(marked('pdf'));
  expect(all).not.toContain('Nextdoor');
  expect(all).not.toContain(firm.store.signingKey);
});

test("typed markup stays text, and a moved job's later history is left out", async () => {
  const firm = await startFirm();
  const { customer, job } = await markedHome(firm);
  await firm.admin.put(`/api/customer/${customer.id}`, { address: '<script>alert(1)</script>' });
  await firm.admin.put(`/api/items/${job.id}`, {
    customer_id: (await firm.addCustomer()).id,
    comments: 'Nextdoor',
  });
  const { page, all } = await downloadOf(firm, customer);
  expect(page).not.toContain('<script>');
  expect(all).not.toContain('Nextdoor');
});

test('the office is told of an earlier tenant whom History names', async () => {
  const firm = await startFirm();
  const home = await firm.addCustomer({ title: 'Mr', firstName: 'Idris' });
  await firm.admin.put(`/api/customer/${home.id}`, { title: 'Dr' });
  expect((await previewOf(firm, home)).otherNames).toEqual([]);
  await firm.admin.put(`/api/customer/${home.id}`, { firstName: 'Wen', lastName: 'Zhou' });
  expect((await previewOf(firm, home)).otherNames).toEqual(['Idris Ashworth']);
});
