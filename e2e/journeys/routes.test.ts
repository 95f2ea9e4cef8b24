import type { Page } from '@playwright/test';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { chooseAtProvider, signIn } from '../support/sign-in.ts';
import { expect, test } from '../support/test.ts';

const NOT_FOUND = 'Page not found';

/** Each office address with its heading. The firm has one customer and one job, both numbered 1. */
const OFFICE = {
  '/workreports': 'Work Reports',
  '/workcalendar': 'Work Calendar',
  '/holidayCalendar': 'Holiday Calendar',
  '/customer': 'Customers',
  '/accounts': 'Accounts',
  '/inventory': 'Inventory',
  '/add/?cus=1': 'Add New',
  '/updateCustomer/1': 'Update Customer',
  '/UPDATEwr/1': 'Update Work Report',
  '/indivCust/1?prev=CT': 'Mrs Ada Ashworth',
  '/due': 'Due List',
  '/money': 'Money',
  '/emails': 'Emails',
  '/reports': 'Reports',
  '/settings': 'Settings',
};

const ROLES = [
  { person: PEOPLE.admin, home: 'Dashboard', dashboard: 'Dashboard', office: true, seesJob: true },
  { person: PEOPLE.owner, home: 'My jobs', dashboard: 'Dashboard', office: true, seesJob: true },
  { person: PEOPLE.erin, home: 'My jobs', dashboard: NOT_FOUND, office: false, seesJob: true },
  { person: PEOPLE.femi, home: 'My jobs', dashboard: NOT_FOUND, office: false, seesJob: false },
  { person: PEOPLE.controller, home: 'Home', dashboard: NOT_FOUND, office: false, seesJob: false },
];

/** Moves as the Back button does, which is far quicker than loading the app again. */
async function expectAt(page: Page, address: string, heading: string) {
  await page.evaluate((to) => {
    history.pushState({ idx: history.state.idx + 1 }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
  await expect(page.getByRole('heading', { level: 1 }), address).toHaveText(heading);
}

for (const { person, home, dashboard, office, seesJob } of ROLES) {
  test.describe(() => {
    test.use({ requestsMayFail: !seesJob });

    test(`every route shows ${person.name} (${person.roles.join(', ')}) what that role allows`, async ({
      site,
      visit,
    }) => {
      await site.addJob({ appuser_id: site.ids.erin });
      const page = await visit(person, site.origin);
      const inOffice = Object.entries(OFFICE).map(([address, heading]) => [
        address,
        office ? heading : NOT_FOUND,
      ]);
      for (const [address, heading] of [...inOffice, ['/dashboard', dashboard], ['/nowhere', NOT_FOUND]]) {
        // From a page with another heading, or the last route's could pass for this one's.
        await expectAt(page, '/install', 'Install Pilotlight');
        await expectAt(page, address!, heading!);
      }

      await expectAt(page, '/indivworkreports/1', 'Work Report');
      await expect(page.getByRole('main')).toContainText(
        seesJob ? 'No hot water' : 'You are not permitted to view this work report',
      );
      await expect(page.getByRole('link', { name: 'Edit', exact: true })).toHaveCount(office ? 1 : 0);
      await expect(page.getByRole('button', { name: 'Menu' })).toHaveCount(office ? 1 : 0);

      await page.goto('/callback');
      await expect(page).toHaveURL('/');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(home);
    });
  });
}

test.describe(() => {
  test.use({ requestsMayFail: true, signsInAfresh: true });

  test('someone with no role is told so, and the pages for a dead end are accessible', async ({
    site,
    visit,
  }) => {
    const page = await visit(PEOPLE.controller, site.origin);
    await expect(page.getByRole('main')).toContainText('Your role is JBcontrol');
    await inspect(page, 'no-access');
    await expectAt(page, '/nowhere', NOT_FOUND);
    await inspect(page, 'not-found');

    await page.getByRole('button', { name: 'Logout' }).click();
    await chooseAtProvider(page, PEOPLE.nobody);
    await expect(page.getByRole('alert')).toContainText('Missing role');
    await signIn(page, PEOPLE.admin);
    const menu = page.getByRole('navigation', { name: 'Menu' });
    const menuButton = page.getByRole('button', { name: 'Menu' });
    await expect(menu.getByRole('link')).toHaveText([
      'Home',
      'Schedule',
      'Customers',
      'Accounts',
      'Work Reports',
      'Money',
      'Quotes',
      'Emails',
      'Reports',
      'Work Calendar',
      'Holiday Calendar',
      'Due List',
      'Inventory',
      'Add New',
      'Settings',
    ]);

    await test.step('the menu stays folded, and opens over a page too narrow to have it beside', async () => {
      await menuButton.click();
      await page.reload();
      await expect(menuButton).toHaveAttribute('aria-expanded', 'false');
      await expect(menu).toBeHidden();
      await page.setViewportSize({ width: 1199, height: 900 });
      // The button is drawn anew for the narrower window, and a click on the old one would only unfold.
      await expect(menuButton).toHaveAttribute('aria-haspopup', 'dialog');
      await menuButton.click();
      await expect(page.getByRole('dialog')).toContainText('Due List');
      await inspect(page, 'menu');
      await menu.getByRole('link', { name: 'Due List' }).click();
      await expect(menu).toBeHidden();
    });
  });
});
