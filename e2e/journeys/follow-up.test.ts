import { randomUUID } from 'node:crypto';
import { issueDocument } from '../../api/src/features/documents/commands.ts';
import { SYSTEM_ACTOR } from '../../api/src/platform/access.ts';
import { print } from '../../api/src/platform/print.ts';
import { callOutKind, userKind, visitKind } from '../../api/src/store/records.ts';
import { insertRow, updateRow } from '../../api/src/store/rows.ts';
import { openStore } from '../../api/src/store/store.ts';
import { receiveUpload } from '../../api/src/store/uploads.ts';
import { runCommand } from '../../api/src/store/write.ts';
import { commissioningRecord } from '../../api/test/documents.ts';
import { layOut } from '../../sync-protocol/src/paperwork/layout.ts';
import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { jobReference } from '../../sync-protocol/src/rules/job-reference.ts';
import { DESKTOP } from '../support/browser.ts';
import { attention, openList } from '../support/dashboard.ts';
import { region } from '../support/engineer.ts';
import { PEOPLE } from '../support/people.ts';
import type { Site } from '../support/site.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { button } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

/** Two installs, and a call-out that needs a return. What a phone would send is written straight to the store. */
async function erinsWork(site: Site) {
  const today = dayAt(Date.now());
  const ended = async (status: string, customer: { id: number }, fields: object) => {
    const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin, ...fields });
    const [{ id }] = await site.admin.get(`/api/appUsers/${job.id}`);
    await site.admin.put(`/api/appUsers/${id}`, { status });
    return { ...job, visitId: id };
  };
  const known = await site.addCustomer({ phone: '07700 900123', email: 'ada@example.com' });
  const birch = await site.addCustomer({ lastName: 'Birch', address: '7 Kiln Row' });
  const typed = await site.addCustomer({ title: '', firstName: '', address: '1 Mill Ln' });
  const install = await ended('done', known, { typeOfWork: 'Install' });
  await ended('done', birch, { typeOfWork: 'Install', dateWorkCarriedOut: addDays(today, -10) });
  const callOut = await ended('needs-return', typed, { typeOfWork: 'Repair' });

  const store = openStore({ dataDir: site.dataDir });
  const [uid, record] = [randomUUID(), { ...commissioningRecord(), date: addDays(today, -40) }];
  const pdf = await receiveUpload(store, [await print(layOut(uid, record, { photos: {} }))], '');
  const actor = { ...userKind.get(store.db, site.ids.erin), roles: SYSTEM_ACTOR.roles };
  runCommand(store, { actor, source: 'sync' }, (write) => {
    issueDocument(write, { uid, workReportUid: install.uid, customerUid: known.uid, record, pdf });
    insertRow(write, callOutKind, {
      workReportId: callOut.id,
      authorId: actor.id,
      reference: jobReference(callOut.uid),
      isNewCustomer: true,
      receivedAt: write.now,
    });
    const note = { returnReason: 'Fan is seized', returnPart: 'Fan assembly', returnMinutes: 150 };
    updateRow(write, visitKind, visitKind.get(write.db, callOut.visitId), note);
  });
  store.close();
  return { known, install, callOut };
}

test('the office registers an install, sees a call-out and books its return', async ({ site, visit }) => {
  const page = await visit(PEOPLE.admin, site.origin, DESKTOP);
  await expect(attention(page)).toHaveText('Nothing needs attention.');
  const { known, install, callOut } = await erinsWork(site);

  await test.step('an install leaves its list with both ticks, which its job can undo', async () => {
    await openList(page, '2 To register');
    const list = region(page, 'Installs to register and notify');
    const rows = list.getByRole('listitem');
    await expect(rows).toHaveText([
      /Ashworth\d+ days overdue.*Aldwick.*AC30-771204/,
      /Birch\d+ days left.*No valid commissioning record/,
    ]);
    await button(list, 'Commissioning record').click();
    await expect(page.getByRole('dialog')).toContainText('AC30-771204');
    await button(page.getByRole('dialog'), 'Close').click();
    await rows.first().getByRole('checkbox', { name: 'Warranty registered' }).click();
    await expect(rows.first().getByRole('checkbox', { checked: true })).toHaveCount(1);
    await inspectBothSizes(page, 'installs');
    await button(rows.first(), 'Not needed').click();
    await expect(rows).toHaveText([/Birch/]);
    await list.getByText('Dealt with').click();
    await list.getByRole('link', { name: 'Ashworth' }).click();
    await expect(page).toHaveURL(new RegExp(`/${install.id}$`));
    const notified = page.getByRole('group', { name: 'Building Regulations notified' });
    await expect(notified.getByRole('checkbox')).toBeDisabled();
    await inspectBothSizes(page, 'install-job');
    await button(notified, 'Undo').click();
    await expect(region(page, 'Register and notify')).toContainText('overdue');
    await page.goBack();
  });

  await test.step('a call-out is merged into its likely duplicate, and can be marked as seen and back', async () => {
    await openList(page, '1 Call-outs');
    const list = region(page, 'Call-outs');
    await expect(list).toContainText(/No hot water.*Erin Evans.*same name, house number and postcode/);
    await expect(list.getByRole('link', { name: 'Mrs Ada Ashworth', exact: true })).toHaveAttribute(
      'href',
      `/indivCust/${known.id}`,
    );
    await inspectBothSizes(page, 'call-outs');
    await list.getByRole('link', { name: 'Merge into Mrs Ada Ashworth' }).click();
    await button(page, 'Merge').click();
    await expect(page).toHaveURL(new RegExp(`/indivCust/${known.id}$`));
    await page.goBack();
    await expect(list).toContainText('Mrs Ada Ashworth');
    await expect(list).not.toContainText('New customer');
    expect((await site.admin.get(`/api/items/${callOut.id}`))[0].customer_id).toBe(known.id);
    await button(list, 'Mark seen').click();
    await expect(list).toContainText('Every call-out has been seen.');
    await expect(attention(page)).not.toContainText('Call-outs');
    await list.getByText('Seen', { exact: true }).click();
    await button(list, 'Mark not seen').click();
    await expect(attention(page)).toContainText('1 Call-outs');
  });

  await test.step("each place that books a return has the engineer's note, and starts with their time", async () => {
    const note = 'Fan is seized · Part: Fan assembly';
    const dialog = page.getByRole('dialog');
    const expectBooking = async (form = dialog) => {
      await expect(form).toContainText(note);
      await expect(form.getByLabel('Length')).toHaveValue('150');
    };
    await openList(page, 'To book again');
    await expect(region(page, 'To book again')).toContainText(note);
    await button(region(page, 'To book again'), 'Book').click();
    await expectBooking();

    await page.goto('/schedule');
    const card = page.getByRole('list', { name: 'To book again' }).getByRole('button');
    await expect(card).toContainText(note);
    await inspectBothSizes(page, 'return-in-tray');
    await card.click();
    await expectBooking();

    await page.goto(`/indivworkreports/${callOut.id}`);
    const engineers = region(page, 'Assigned Engineers');
    await engineers.getByLabel('Assign Engineer').selectOption(PEOPLE.femi.name);
    await expectBooking(engineers);
    await button(engineers, 'Add').click();
    await expect(engineers.getByRole('listitem').filter({ hasText: PEOPLE.femi.name })).toContainText(
      '2h 30m',
    );
  });
});
