import { randomUUID } from 'node:crypto';
import { noteBackupStatus } from '../../api/src/transfer/backup/status.ts';
import { dayAt, formatMoment } from '../../sync-protocol/src/rules/days.ts';
import { PHONE } from '../support/browser.ts';
import { agreeTo, button } from '../support/dialogs.ts';
import { region } from '../support/engineer.ts';
import { photo } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

test('Settings looks after users, the firm, bank holidays, devices and backups', async ({ site, visit }) => {
  const device = { id: randomUUID(), key: randomUUID(), name: 'Safari on iPhone', waiting: 3 };
  const pull = () => site.as(PEOPLE.erin).post('/api/sync/pull', { held: {}, device });
  await pull();
  const page = await visit(PEOPLE.admin, `${site.origin}/settings`);
  // Otherwise the warnings would depend on the disk of whoever runs this.
  const leaveFree = (freeBytes: number) =>
    page.route('**/api/disk', (route) => route.fulfill({ json: { freeBytes } }));
  await leaveFree(2 ** 40);
  const openTab = (name: string) => page.getByRole('tab', { name }).click();
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });

  await test.step('with no directory, updating users says how they appear', async () => {
    await expect(page.getByText('No backup has ever run.')).toBeVisible();
    await expect(button(region(page, 'Update internal users'), 'Update')).toBeInViewport();
    await button(page, 'Update').click();
    await expect(page.getByText('Users appear here at their first sign-in.')).toBeVisible();
    await inspectBothSizes(page, 'settings-users');
  });

  await test.step('a user is given an allowance, deactivated and reactivated', async () => {
    const femi = page.getByRole('row', { name: 'Femi Falade' });
    await button(page, 'Edit Femi Falade').click();
    await field('Holiday allowance').fill('22.5');
    await field('Gas Safe ID card number').fill('0012345');
    await inspect(page, 'settings-user');
    await button(page, 'Save').click();
    await expect(femi).toContainText('0 of 22.5 days0012345');
    await expect(button(page, 'Deactivate Olive Office')).toBeDisabled();
    await button(page, 'Deactivate Femi Falade').click();
    await agreeTo(page, 'Deactivate');
    await expect(femi).toContainText('Deactivated');
    await expect(site.as(PEOPLE.femi).get('/api/items/myWRs')).rejects.toThrow('403');
    await button(page, 'Reactivate Femi Falade').click();
    await expect(femi).toContainText('Active');
  });

  await test.step("the firm's details reach the footer, and it has a logo", async () => {
    await openTab('Firm');
    const firm = {
      name: 'Ashworth Heating',
      address: '2 Forge Row\nLeeds',
      email: 'office@example.com',
      phone: '07700 900123',
      gasSafeNumber: '000123',
    };
    await field('Name').fill(firm.name);
    await field('Address').fill(firm.address);
    await field('Email').fill(firm.email);
    await field('Phone').fill(firm.phone);
    await field('Gas Safe number').fill(firm.gasSafeNumber);
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Choose logo').click();
    await (await choosing).setFiles(await photo(1));
    await expect(page.getByRole('img', { name: "The firm's logo" })).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByRole('contentinfo')).toContainText(firm.name);
    expect(await site.admin.get('/api/settings')).toMatchObject(firm);
    await inspectBothSizes(page, 'settings-firm');
    await button(page, 'Remove logo').click();
    await agreeTo(page, 'Remove');
    await expect(button(page, 'Choose logo')).toBeVisible();
  });

  await test.step('the region and year decide the bank holidays, and the office adds and removes them', async () => {
    await openTab('Holidays');
    const list = region(page, 'Bank holidays');
    await page.getByLabel('Holiday region').selectOption('Scotland');
    await page.getByLabel('Holiday year starts').selectOption('1 April');
    await button(page, 'Save').click();
    await expect(list).toContainText(/01\/04\/\d{4} to 31\/03.*St Andrew/);
    const date = `14/10/${Number(dayAt(Date.now()).slice(0, 4)) + 2}`;
    await button(page, 'Add a bank holiday').click();
    await field('Date').fill(date);
    await field('Name').fill('Founders Day');
    await inspect(page, 'settings-bank-holiday');
    await button(page, 'Add').click();
    await expect(list).toContainText(`${date}Founders Day`);
    await inspectBothSizes(page, 'settings-holidays');
    await button(page, `Remove Founders Day, ${date}`).click();
    await agreeTo(page, 'Remove');
    await expect(list).not.toContainText('Founders Day');
  });

  await test.step('a lost phone is revoked from another phone', async () => {
    await openTab('Devices');
    await expect(page.getByRole('row', { name: 'Erin Evans' })).toContainText(/Safari on iPhone.*3 items/);
    await inspectBothSizes(page, 'settings-devices');
    await page.setViewportSize(PHONE.viewport);
    await button(page, "Revoke Erin Evans's Safari on iPhone").click();
    await agreeTo(page, 'Revoke');
    await expect(page.getByRole('listitem').filter({ hasText: 'Erin Evans' })).toContainText('Revoked');
    await expect(pull()).rejects.toThrow('device-revoked');
  });

  await test.step('an old backup is warned of and a recent one is not, and the tab survives a reload', async () => {
    const backedUp = async (at: number) => {
      const last = {
        at,
        folder: '/var/backups/pilotlight',
        databaseBytes: 2e6,
        uploads: 4,
        uploadBytes: 3e6,
      };
      noteBackupStatus(site.dataDir, { last });
      await page.reload();
      await expect(region(page, 'Backup')).toContainText(formatMoment(at));
    };
    await openTab('Backup');
    await backedUp(Date.now() - 2 * DAY_MS);
    await expect(page.getByRole('alert')).toContainText('The backup is overdue');
    await inspect(page, 'settings-backup');
    await backedUp(Date.now() - DAY_MS);
    await expect(page.getByRole('alert')).toBeHidden();
  });

  await test.step('a disk that is filling is warned of, and then one that is full', async () => {
    for (const [freeBytes, warning] of [
      [700 * 2 ** 20, 'is filling up, with 700 MB free'],
      [0, 'is full'],
    ] as const) {
      await leaveFree(freeBytes);
      await page.reload();
      await expect(page.getByRole('alert')).toContainText(warning);
    }
    await inspect(page, 'settings-disk');
  });
});
