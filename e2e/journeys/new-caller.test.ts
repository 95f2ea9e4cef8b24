import { PHONE } from '../support/browser.ts';
import { addComment, region } from '../support/engineer.ts';
import { box, button, pressOn, select, typeInto } from '../support/forms.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test("by keyboard alone, a new caller's job is booked and assigned, and the engineer's comment comes back", async ({
  site,
  visit,
}) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/add`);

  await test.step('the caller becomes a customer', async () => {
    await typeInto(box(page, 'Title'), 'Mr');
    await typeInto(box(page, 'First Name'), 'Tom');
    await typeInto(box(page, 'Last Name / Company Name'), 'Hardcastle');
    await typeInto(box(page, 'Phone'), '07700 900123');
    await typeInto(box(page, 'Address'), '4 Kiln Row\nLeeds');
    await typeInto(box(page, 'Postcode'), 'ls61ab\n');
    await expect(page.getByRole('heading', { name: 'Mr Tom Hardcastle' })).toBeVisible();
    await expect(region(page, 'At a glance').getByRole('definition')).toHaveText([
      '07700 900123',
      '4 Kiln Row, Leeds, LS6 1AB',
      'None',
      'No service dates on record',
    ]);
  });

  await test.step('an urgent job is booked', async () => {
    await pressOn(page.getByRole('link', { name: 'Book', exact: true }));
    await expect(select(page, 'Customer')).toHaveValue('Mr Tom Hardcastle');
    await typeInto(box(page, 'Work Carried Out'), 'No heating');
    await typeInto(page.getByRole('checkbox', { name: 'Urgent' }), ' ');
    await pressOn(button(page, 'Add'));
    await expect(region(page, 'Work Reports')).toContainText('Urgent');
    await pressOn(region(page, 'Work Reports').getByRole('link', { name: 'View' }));
  });

  const folded = region(page, 'Nothing recorded yet');
  await test.step("the job's page shows the phone number, and has one row for all that it lacks", async () => {
    await expect(page.getByRole('region', { name: /^Job 1/ })).toContainText(/Urgent.*No heating/);
    await expect(region(page, 'Customer').getByText('07700 900123')).toBeVisible();
    await expect(folded).toContainText('No appliances, parts, engineer comments, images or documents yet.');
    await pressOn(button(folded, 'Add appliance'));
    await typeInto(box(page, 'Make'), 'Embleton\n');
    await expect(region(page, 'Appliances')).toContainText('Embleton');
    await expect(folded.getByRole('button')).toHaveText(['Add part', 'Order a part']);
  });

  const assigned = region(page, 'Assigned Engineers');
  await test.step('an engineer is assigned for the afternoon', async () => {
    await typeInto(select(assigned, 'Assign Engineer'), 'Erin');
    await typeInto(select(assigned, 'Arrival'), 'Aft');
    await pressOn(button(assigned, 'Add'), 'Shift+Tab');
    await expect(assigned.getByRole('listitem')).toContainText(
      /Erin Evans.*Afternoon.*Not on their phone yet/,
    );
    await expect(select(assigned, 'Assign Engineer')).toHaveValue('');
  });

  await test.step('the open page follows the visit to the phone, and shows the comment', async () => {
    const phone = await visit(PEOPLE.erin, site.origin, PHONE);
    await expect(assigned).toContainText('not opened yet');
    await region(phone, 'Today').getByRole('link', { name: 'Mr Tom Hardcastle' }).click();
    await expect(assigned).toContainText(/Opened \d\d\/\d\d\/\d{4}/);
    await addComment(phone, 'Pump had seized. Replaced it.');
    await expect(region(page, 'Engineer Comments')).toContainText('Pump had seized. Replaced it.');
    await expect(region(page, 'History').getByRole('listitem')).toContainText([
      'Erin Evans added the comment “Pump had seized. Replaced it.”',
      'Olive Office assigned Erin Evans',
      'Olive Office added the work report',
    ]);
    await expect(folded).toContainText('No parts, images or documents yet.');
  });
});
