import type { Page } from '@playwright/test';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { photo } from '../support/files.ts';
import { answer, box, button, select } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

/** A button that has scrolled half under a bar would count as too small. */
async function inspectFromTop(page: Page, name: string) {
  await page.evaluate(() => scrollTo(0, 0));
  await inspect(page, name);
}

const LANDLORD = {
  landlordName: 'Northgate Lettings',
  landlordAddress: '9 Park Square',
  landlordPhone: '07700 900900',
};

for (const [size, device] of Object.entries({ wide: DESKTOP, narrow: PHONE })) {
  test(`a customer and their job are added, changed and deleted on a ${size} screen`, async ({
    site,
    visit,
  }) => {
    test.slow();
    const neighbour = await site.addCustomer({ phone: '07700 900111', ...LANDLORD });
    await site.admin.post('/api/holidayEvents/', {
      appuser_id: site.ids.erin,
      dateStart: '2035-07-09',
      dateEnd: '2035-07-13',
    });
    const page = await visit(PEOPLE.admin, `${site.origin}/add/?cus=0`, device);
    const dialog = page.getByRole('dialog');
    const customerId = neighbour.id + 1;

    await test.step('the customer form warns of a twin, offers landlords and keeps mistakes to be put right', async () => {
      await box(page, 'Phone').fill('+44 7700 900111');
      await expect(page.getByRole('alert').getByRole('link', { name: 'Mrs Ada Ashworth' })).toHaveAttribute(
        'href',
        `/indivCust/${neighbour.id}`,
      );
      await page.getByLabel('Landlord Name').fill('north');
      await page.getByRole('option', { name: 'Northgate Lettings' }).click();
      await expect(box(page, 'Landlord Address')).toHaveValue('9 Park Square');

      await box(page, 'Last Boiler Service').fill('31/04/2025');
      await button(page, 'Add').click();
      await expect(box(page, 'Last Boiler Service')).toBeFocused();
      await expect(box(page, 'Last Boiler Service')).toHaveValue('31/04/2025');
      await expect(box(page, 'Last Boiler Service')).toHaveAccessibleDescription(/Enter a real date/);
      await box(page, 'Last Boiler Service').fill('3.4.25');
      await box(page, 'Payment').fill('12.5');
      await box(page, 'Pay Day').fill('32');
      await button(page, 'Add').click();
      await expect(box(page, 'Pay Day')).toHaveAccessibleDescription('Must be a whole number from 1 to 31');
      await expect(box(page, 'Last Name / Company Name')).toHaveAccessibleDescription('Is required');
      await inspect(page, 'add-customer');

      await box(page, 'Last Name / Company Name').fill('Bramley');
      await box(page, 'Pay Day').fill('28');
      await button(page, 'Add').click();
      await expect(region(page, 'Details')).toContainText(/Northgate Lettings.*£12\.50.*03\/04\/2025/);
    });

    await test.step('a file is uploaded and viewed', async () => {
      await button(page, 'Add file').click();
      await box(dialog, 'Description').fill('Flue plan');
      await button(dialog, 'Upload').click();
      await expect(dialog).toContainText('File: Choose a file');
      await inspect(page, 'upload-file');
      const choosing = page.waitForEvent('filechooser');
      await button(dialog, 'File').click();
      await (await choosing).setFiles(await photo(1));
      await button(dialog, 'Upload').click();
      await button(region(page, 'Files'), 'View').click();
      await expect(dialog.getByRole('img', { name: 'Flue plan' })).toBeVisible();
      await button(dialog, 'Close').click();
    });

    await test.step('a reminder is added on a day picked from the calendar', async () => {
      await button(page, 'Add reminder').click();
      await box(dialog, 'Reminder').fill('Chase the quote');
      await box(dialog, 'Date').fill('01/07/2035');
      await inspect(page, 'add-reminder');
      await button(dialog, 'Open calendar').click();
      if (size === 'wide') await inspect(page, 'calendar');
      await expect(button(page, '31 July 2035')).toBeInViewport();
      await button(page, '20 July 2035').click();
      await expect(box(dialog, 'Date')).toHaveValue('20/07/2035');
      await box(dialog, 'Date').press('Alt+ArrowDown');
      await expect(button(page, '20 July 2035')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(box(dialog, 'Date')).toBeFocused();
      await button(dialog, 'Add').click();
      await expect(region(page, 'Reminders')).toContainText(/Chase the quote.*20\/07\/2035/);
    });

    await test.step('a job is booked, its end follows its start, and a holiday warns', async () => {
      await page.getByRole('link', { name: 'Add work report' }).click();
      await expect(box(page, 'Boiler Install Date')).toBeHidden();
      await expect(box(page, 'Which part(s) on order')).toBeHidden();
      await select(page, 'Type of Work').selectOption('Install');
      await box(page, 'Work Carried Out').fill('Fit a new combi');
      await box(page, 'Date Work Started').fill('02/07/2035');
      await box(page, 'Date Work Ended').fill('03/07/2035');
      await box(page, 'Date Work Started').fill('08/07/2035');
      await expect(box(page, 'Date Work Ended')).toHaveValue('09/07/2035');
      await box(page, 'Boiler Install Date').fill('09/07/2035');
      await select(page, 'Engineer').selectOption('Erin Evans');
      await select(page, 'Arrival').selectOption('Set a time');
      await box(page, 'Time').fill('830');
      await button(page, 'Cost, invoice, serial number and parts').click();
      await page.getByRole('checkbox', { name: 'Parts on Order' }).check();
      await box(page, 'Which part(s) on order').fill('Flue kit');
      await expect(page.getByText('Erin Evans is off: Holiday, 09/07/2035 to 13/07/2035')).toBeVisible();
      await inspect(page, 'add-work-report');
      await button(page, 'Add').click();
      await expect(page.getByText('New Work Report')).toBeVisible();
      await expect(region(page, 'Work Reports')).toContainText(/08\/07\/2035 to 09\/07\/2035.*Erin Evans/);
      await inspectFromTop(page, 'customer');
    });

    await test.step('a customer who has a job cannot be deleted', async () => {
      await page.getByRole('link', { name: 'Edit' }).first().click();
      await box(page, 'First Name').fill('Bea');
      await inspectFromTop(page, 'update-customer');
      await button(page, 'Delete').click();
      await expect(
        page.getByText('Customer has associated work report(s), so cannot be deleted'),
      ).toBeVisible();
      await button(page, 'Update').click();
      await expect(page.getByRole('heading', { name: 'Bea Bramley' })).toBeVisible();
    });

    const assigned = region(page, 'Assigned Engineers');
    await test.step('visits are added, changed and removed', async () => {
      await region(page, 'Work Reports').getByRole('link', { name: 'Edit' }).click();
      await expect(assigned.getByRole('listitem')).toContainText(/Erin Evans.*08:30.*is off/);
      await select(assigned, 'Assign Engineer').selectOption('Femi Falade');
      await box(assigned, 'Visit End Date').fill('08/07/2035');
      await inspect(page, 'update-work-report');
      await button(assigned, 'Add').click();
      await button(assigned, "Change Femi Falade's visit").click();
      await select(dialog, 'Status').selectOption('cancelled');
      await select(dialog, 'Arrival').selectOption('Morning');
      await inspect(page, 'change-visit');
      await button(dialog, 'Update').click();
      await expect(assigned).toContainText(/Femi FaladeCancelledSun 08\/07\/2035 · Morning/);
    });

    await test.step('moving the job takes along only the visit that has no dates of its own', async () => {
      await box(page, 'Date Work Started').fill('16/07/2035');
      await box(page, 'Cost of Work').fill('£2,400');
      await button(page, 'Update').click();
      await expect(page.getByText('Updated Work Report')).toBeVisible();
      await expect(region(page, 'History')).toContainText('Cost of Work: £2,400.00 (was £0.00)');
      await region(page, 'Work Reports').getByRole('link', { name: 'View' }).click();
      await expect(assigned.getByRole('listitem')).toContainText([
        'Sun 08/07/2035 ·',
        'Mon 16/07/2035 to Tue 17/07/2035',
      ]);
      await button(assigned, 'Remove Femi Falade').click();
      await answer(page, 'Femi Falade will be taken off this job', 'Remove');
      await expect(region(page, 'History')).toContainText("Olive Office removed Femi Falade's visit");
      await expect(assigned.getByRole('listitem')).toHaveCount(1);
      await inspectFromTop(page, 'assigned-job');
    });

    await test.step('the job, the file, the reminder and the customer go, each after a question', async () => {
      await page.getByRole('link', { name: 'Edit' }).click();
      await expect(button(page, 'Update')).toBeVisible();
      await button(page, 'Delete').click();
      await answer(page, 'will be deleted, along with 1 visit.', 'Delete');
      await expect(page.getByText('Deleted Work Report')).toBeVisible();
      await expect(page).toHaveURL(/\/workreports/);

      await page.goto(`/indivCust/${customerId}`);
      await button(region(page, 'Files'), 'Delete').click();
      await answer(page, 'Flue plan will be deleted.', 'Delete');
      await expect(region(page, 'Files')).toContainText('No files yet');
      await button(page, 'Complete').click();
      await answer(page, 'Are you sure?', 'Ok');
      await expect(region(page, 'Reminders')).toContainText('No open reminders');
      await button(region(page, 'History'), 'Older').click();
      await expect(region(page, 'History')).toContainText('Olive Office added the customer');

      await page.getByRole('link', { name: 'Edit' }).click();
      await expect(button(page, 'Update')).toBeVisible();
      await button(page, 'Delete').click();
      await answer(page, 'Bea Bramley will be deleted', 'Delete');
      await expect(page).toHaveURL(/\/customer/);
      await page.goto(`/indivCust/${customerId}`);
      await expect(page.getByText('There is no such customer')).toBeVisible();
    });
  });
}

test('nothing typed is lost or doubled by another admin, a stray link or a lost reply', async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer();
  const url = `/api/customer/${customer.id}`;
  const owner = site.as(PEOPLE.owner);
  const page = await visit(PEOPLE.admin, `${site.origin}/updateCustomer/${customer.id}`);

  await test.step("an untouched form follows the other admin's changes, and a changed one does not", async () => {
    await expect(box(page, 'First Name')).toHaveValue('Ada');
    await owner.put(url, { email: 'ada@example.com' });
    await expect(box(page, 'Email')).toHaveValue('ada@example.com');
    await box(page, 'Phone').fill('07700 900001');
    await box(page, 'Payment').fill('15');
    await owner.put(url, { phone: '07700 900002', serviceCarePayment: 18, firstName: 'Adaline' });
    await expect(page.getByText('Mrs Adaline Ashworth')).toBeVisible();
    await expect(box(page, 'Phone')).toHaveValue('07700 900001');
  });

  await test.step('leaving asks first', async () => {
    await button(page, 'Cancel').click();
    await answer(page, 'Leave without saving?', 'Keep editing');
    await expect(box(page, 'Phone')).toHaveValue('07700 900001');
  });

  await test.step('a clash shows both values, and the choice is saved with their other change', async () => {
    await button(page, 'Update').click();
    await expect(page.getByRole('radio', { name: 'Yours: 07700 900001' })).toBeChecked();
    await page.getByRole('radio', { name: 'Theirs: £18.00' }).check();
    await inspect(page, 'clash');
    await button(page, 'Update').click();
    await expect(page).toHaveURL(`/indivCust/${customer.id}`);
    expect(await owner.get(url)).toMatchObject({
      phone: '07700 900001',
      serviceCarePayment: 18,
      firstName: 'Adaline',
    });
  });

  const picker = select(page, 'Customer');
  await test.step('a link starts a booking, and the picker loads more as it scrolls', async () => {
    for (let number = 10; number < 70; number++) await site.addCustomer({ lastName: `Tenant ${number}` });
    await page.goto(`/add?cus=1&date=2035-07-02&type=service&engineer=${site.ids.erin}`);
    await expect(box(page, 'Date Work Ended')).toHaveValue('02/07/2035');
    await expect(select(page, 'Type of Work')).toHaveValue('Service');
    await button(page, 'Add').click();
    await expect(picker).toHaveAccessibleDescription('Choose one from the list');
    await picker.fill('ADAten');
    const options = page.getByRole('listbox').getByRole('option');
    await expect(options.first()).toContainText('Tenant 10');
    await inspect(page, 'customer-picker');
    await options.nth(49).scrollIntoViewIfNeeded();
    await options.filter({ hasText: 'Tenant 69' }).click();
  });

  await test.step('a booking that is changed after its reply was lost makes one job, with the changes', async () => {
    await page.route('**/api/items/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Add').click();
    await expect(page.getByText('The server cannot be reached')).toBeVisible();
    expect((await owner.get('/api/items/'))[0]).toMatchObject([
      { lastName: 'Tenant 69', engineer: 'Erin Evans' },
    ]);

    await picker.fill('ashworth');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
    await picker.press('ArrowDown');
    await picker.press('Enter');
    await select(page, 'Engineer').selectOption('Femi Falade');
    await button(page, 'Add').click();
    await expect(page.getByText('New Work Report')).toBeVisible();
    expect((await owner.get('/api/items/'))[0]).toMatchObject([
      { customer_id: customer.id, engineer: 'Femi Falade' },
    ]);
  });

  await test.step('a saved booking does not come back when the page before was the form too', async () => {
    await page.goto('/workreports');
    await page.getByRole('link', { name: 'Add Work Report' }).click();
    await expect(picker).toBeVisible();
    await page.getByRole('navigation').getByRole('link', { name: 'Add New' }).click();
    await expect(picker).toBeHidden();
    await page.getByRole('tab', { name: 'Work Report' }).click();
    await picker.fill('ashworth');
    await page.getByRole('option', { name: 'Ashworth' }).click();
    await box(page, 'Date Work Ended').fill('25/12/2062');
    await expect(page.getByRole('alert')).toContainText('over three months');
    await button(page, 'Add').click();
    await expect(box(page, 'Date Work Ended')).toHaveAccessibleDescription(/more than 10 years ahead/);
    await box(page, 'Date Work Started').fill('24/12/2035');
    await box(page, 'Date Work Ended').fill('25/12/2035');
    await button(page, 'Add').click();
    await expect(page).toHaveURL('/workreports');
  });
});
