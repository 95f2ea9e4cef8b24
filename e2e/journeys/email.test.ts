import { region } from '../support/engineer.ts';
import { box, button } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('an invoice is emailed as it was previewed, and shows on its customer', async ({ demo, visit }) => {
  const [unpaid] = await demo.admin.get('/api/invoices?status=unpaid');
  const invoice = unpaid.find((each: { account_id: number | null }) => each.account_id === null);
  const page = await visit({ name: 'Priya Nair' }, demo.origin);
  const dialog = page.getByRole('dialog');
  await page.goto(`/invoices/${invoice.id}`);
  await button(page, 'Email').click();
  await expect(dialog).toContainText('Nothing leaves the demo');
  await box(dialog, 'To').fill('accounts@example.com');
  await box(dialog, 'Subject').fill('As promised');
  await inspectBothSizes(page, 'email-send');

  await test.step("a colleague's change stops it, and what was typed stays", async () => {
    const wording = { kind: 'invoice', subject: '{number}', text: 'Here is {number}.' };
    await demo.admin.put('/api/settings', { messageWording: [wording] });
    await button(dialog, 'Send').click();
    await expect(dialog).toContainText('has changed since the preview');
    await expect(box(dialog, 'Message')).toHaveValue(`Here is ${invoice.number}.`);
    await expect(box(dialog, 'Subject')).toHaveValue('As promised');
  });
  await button(dialog, 'Send').click();
  await expect(page.getByRole('button', { name: /^Sent .*accounts@example.com/ })).toBeVisible();

  await region(page, 'Details').getByRole('link').first().click();
  const email = region(page, 'Emails').getByRole('listitem').filter({ hasText: 'As promised' });
  await expect(email).toContainText(/Sent \(demo only\).*accounts@example.com.*Priya Nair/);
  await button(email, 'Open As promised').click();
  await expect(dialog).toContainText(`Here is ${invoice.number}.`);
  await inspect(page, 'email-message');

  await page.goto('/emails');
  await expect(page.getByRole('listitem').filter({ hasText: 'As promised' })).toHaveCount(1);
  await inspect(page, 'emails');
  await page.goto('/settings?tab=email');
  await expect(button(page, 'Edit Invoice')).toBeVisible();
  await inspect(page, 'settings-email');
});
