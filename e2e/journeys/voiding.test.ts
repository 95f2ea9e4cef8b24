import { randomUUID } from 'node:crypto';
import { applianceCheck, gasSafetyRecord, pdfFile, warningNoticeRecord } from '../../api/test/documents.ts';
import { operationBy, uploadFormOf } from '../../api/test/operations.ts';
import { openList } from '../support/dashboard.ts';
import { button, dialog } from '../support/dialogs.ts';
import { region } from '../support/engineer.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

test('the office sees a late deadline, voids a notice, and is shown what is then unsafe', async ({
  site,
  visit,
}) => {
  const erin = site.as(PEOPLE.erin);
  const author = await erin.get('/api/me');
  const customer = await site.addCustomer();
  const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  const boiler = applianceCheck({
    safeToUse: 'no',
    defects: 'The flue leaks.',
    remedialAction: 'Turned off.',
  });
  for (const record of [
    gasSafetyRecord({ appliances: [boiler] }),
    warningNoticeRecord({ appliance: boiler }),
  ]) {
    const args = { uid: randomUUID(), workReportUid: job.uid, customerUid: customer.uid, record };
    const operation = operationBy(author, 'issue-document', args);
    await erin.post('/api/sync/upload', await uploadFormOf(operation, pdfFile(args.uid)));
  }
  await site.admin.put(`/api/customer/${customer.id}`, { gasCheckDue: '2027-09-01' });

  const page = await visit(PEOPLE.admin, `${site.origin}/indivCust/${customer.id}`);
  const documents = region(page, 'Documents');
  await expect(documents.getByRole('alert')).toContainText(/is 01\/09\/2027, but .* by 01\/07\/2027/);

  await documents.getByRole('button', { name: /^Void Warning notice/ }).click();
  const asking = dialog(page, 'Void this warning notice?');
  await button(asking, 'Void').click();
  await expect(asking).toContainText('Say why it is void.');
  await asking.getByRole('textbox', { name: 'Reason' }).fill('It names the wrong landlord');
  await inspectBothSizes(page, 'void-document');
  await button(asking, 'Void').click();
  await expect(documents).toContainText('Withdrawn by the office: It names the wrong landlord');
  await expect(documents.getByRole('button', { name: /^Void Warning notice/ })).toBeHidden();
  await inspectBothSizes(page, 'voided-document');

  await page.goto(`${site.origin}/`);
  await openList(page, 'Notices');
  await expect(region(page, 'Notices')).toContainText(`but was sent by ${PEOPLE.erin.name}`);
  await openList(page, 'Unsafe, no notice');
  const unsafe = region(page, 'Unsafe, with no warning notice');
  await expect(unsafe).toContainText(
    /Aldwick Compact 30 is marked not safe to use.*Ashworth.*The flue leaks/,
  );
  await inspectBothSizes(page, 'dangers');
  await unsafe.getByRole('link', { name: `Open job ${job.id}` }).click();
  await expect(documents.getByRole('alert')).toContainText('is marked not safe to use');
  await inspectBothSizes(page, 'job-with-void-notice');
});
