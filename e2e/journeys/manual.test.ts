import { formOf } from '../../api/test/caller.ts';
import { DESKTOP } from '../support/browser.ts';
import { appIsStored } from '../support/engineer.ts';
import { manualOf, pdfOf } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn } from '../support/sign-in.ts';
import { readIndexedDb } from '../support/storage.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

const SIDEWAYS_PAGE = 61;
const PASSAGES: Record<number, string> = {
  12: 'See the table of fault\ncodes for F22.',
  47: 'Réglage du brûleur',
  [SIDEWAYS_PAGE]: 'Low pressure: F.22',
  78: 'F 22 clears on filling.',
};

/** Each passage is at the bottom right of its page, where zooming in hides it. All other text is black. */
async function manual() {
  const content = Array.from({ length: 80 }, (_, index) => index + 1).flatMap((page) => [
    {
      text: `Section ${page} of 220`,
      ...(page > 1 && { pageBreak: 'before' as const }),
      pageOrientation: page === SIDEWAYS_PAGE ? ('landscape' as const) : ('portrait' as const),
    },
    { text: PASSAGES[page] ?? '', alignment: 'right' as const, marginTop: 400, color: '#0000ff' },
  ]);
  return manualOf({ pageMargins: [40, 40, 40, 40], defaultStyle: { fontSize: 14 }, content });
}

/** Runs in the page. The mark is on a layer of unseen text, which must lie over the drawn words. */
function coversBlueInk(mark: Element) {
  const canvas = mark.closest('.page')?.querySelector('canvas');
  const box = mark.getBoundingClientRect();
  if (!canvas || box.width === 0) return false;
  const sheet = canvas.getBoundingClientRect();
  const scale = canvas.width / sheet.width;
  const { data } = canvas
    .getContext('2d')!
    .getImageData(
      (box.x - sheet.x) * scale,
      (box.y - sheet.y) * scale,
      box.width * scale,
      box.height * scale,
    );
  return data.some((red, at) => at % 4 === 0 && red < 150 && data[at + 2]! > 200);
}

test('with no signal, an engineer jumps about an 80-page manual and finds text in it', async ({
  site,
  phone,
}) => {
  const job = await site.addJob({ appuser_id: site.ids.erin });
  const files = { Manual: await manual(), Scan: await pdfOf('', ''), Label: await pdfOf('Data badge') };
  for (const [description, image] of Object.entries(files))
    await site.admin.post(
      `/api/CustomerFiles/?customer_id=${job.customer_id}`,
      formOf({ image, description }),
    );
  let page = await phone.open();
  await signIn(page, PEOPLE.erin);
  await appIsStored(page);
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-replica bytes']).toHaveLength(3);
  await site.stop();

  page = await phone.open(`/indivworkreports/${job.id}`);
  const viewer = page.getByRole('dialog', { name: /^(Manual|Scan|Label)$/ });
  const button = (name: string) => viewer.getByRole('button', { name, exact: true });
  const view = (name: string) =>
    page
      .getByRole('dialog', { name: 'Files' })
      .getByRole('button', { name: 'View', description: name })
      .click();
  const number = viewer.getByRole('textbox', { name: 'Page number' });
  const query = viewer.getByRole('textbox', { name: 'Text to find' });
  const status = viewer.getByRole('search').getByRole('status');
  const mark = viewer.locator('.highlight.selected').first();
  const expectMatch = async (count: string, onPage: number, text: string) => {
    await expect(status).toHaveText(count);
    await expect(number).toHaveValue(String(onPage));
    await expect(mark).toHaveText(text);
    await expect(mark).toBeInViewport({ ratio: 0.9 });
    await expect.poll(() => mark.evaluate(coversBlueInk)).toBe(true);
  };
  await page.getByRole('button', { name: 'View Files' }).click();
  await view('Manual');

  await test.step('a typed number jumps, unless there is no such page', async () => {
    await number.fill('81');
    await number.press('Enter');
    await expect(viewer.getByRole('alert')).toHaveText('There is no page 81. Type a number from 1 to 80.');
    await inspect(page, 'manual-no-page');
    await number.fill(String(SIDEWAYS_PAGE));
    await number.blur();
    await expect(viewer.getByText('Low pressure')).toBeInViewport({ ratio: 1 });
    await expect(viewer).toContainText('Page 61 of 80');
    await expect(viewer.getByRole('alert')).toBeHidden();
  });

  await test.step('a thumb steps through the matches, zoomed in, from the page on show', async () => {
    for (let taps = 0; taps < 3; taps++) await button('Zoom in').tap();
    await button('Find text').tap();
    await page.keyboard.type('f22');
    await expectMatch('2 of 3', SIDEWAYS_PAGE, 'F.22');
    await inspect(page, 'manual-match');
    await button('Next match').tap();
    await expectMatch('3 of 3', 78, 'F 22');
    await button('Next match').tap();
    await expectMatch('1 of 3', 12, 'F22');
    await query.fill('FAULT CODES');
    await expectMatch('1 of 1', 12, 'fault');
    await query.fill('bruleur');
    await expectMatch('1 of 1', 47, 'brûleur');
    await query.fill('F75');
    await expect(status).toHaveText('No matches');
    await button('Stop finding').tap();
  });

  await test.step('so does a keyboard, whose Escape closes one thing at a time', async () => {
    await page.setViewportSize(DESKTOP.viewport);
    await page.keyboard.press('Control+f');
    await page.keyboard.type('F.22');
    await expectMatch('2 of 3', SIDEWAYS_PAGE, 'F.22');
    await page.keyboard.press('Enter');
    await expectMatch('3 of 3', 78, 'F 22');
    await page.keyboard.press('Shift+Enter');
    await expectMatch('2 of 3', SIDEWAYS_PAGE, 'F.22');
    await inspect(page, 'manual-match');
    await page.keyboard.press('Escape');
    await expect(mark).toBeHidden();
    await expect(number).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(viewer).toBeHidden();
  });

  await test.step('a scan says that it has no text, and one page needs no tools but zoom', async () => {
    await view('Scan');
    await button('Find text').click();
    await query.fill('F22');
    await expect(status).toHaveText('This PDF has no text to search. It may be a scan.');
    await button('Close').click();
    await view('Label');
    await expect(viewer).toContainText('Data badge');
    await expect(viewer.getByRole('button')).toHaveCount(['out', 'in', 'Share', 'Download', 'Close'].length);
  });
});
