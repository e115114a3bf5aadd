import { confirmSentence, expect, expectAccessible, expectSaved, importLines } from './harness';
import { cached, test } from './static-host';

const manualOf = (page) => page.getByRole('dialog', { name: 'Manual' });
const openManual = (page) => page.getByRole('button', { name: 'Manual' }).click();

test('every page and picture of the manual is there offline, under a path', async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await cached(page);
  host.stop();
  await context.setOffline(true);
  await page.reload();
  await openManual(page);
  const manual = manualOf(page);
  await expect(manual.getByRole('heading', { level: 1 })).toContainText('Your first text');

  const widths = [];
  for (const link of await manual.getByRole('navigation').getByRole('link').all()) {
    await link.click();
    await expect(manual.getByRole('heading', { level: 1 })).toHaveText(await link.textContent());
    for (const image of await manual.locator('article img').all())
      widths.push(await image.evaluate((img) => img.decode().then(() => img.naturalWidth)));
  }
  expect(Math.min(...widths)).toBeGreaterThan(500);
  expect(widths.length).toBeGreaterThan(3);

  await manual.getByRole('navigation').getByRole('link', { name: 'Citing' }).click();
  await page.reload();
  await expect(manual).toContainText('CC BY-NC-SA 4.0');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test('the manual follows links and Back, and leaves the work beneath as it was', async ({ page, host }) => {
  await page.goto(host.url);
  await importLines(page, 3);
  await confirmSentence(page);
  await expectSaved(page);
  const editor = page.url();

  await openManual(page);
  const manual = manualOf(page);
  await manual.getByRole('navigation').getByRole('link', { name: 'Keeping your work safe' }).click();
  await manual.getByRole('link', { name: 'export', exact: true }).click();
  await expect(manual.getByRole('heading', { name: '4. Export' })).toBeInViewport();
  await expect(manual.getByRole('heading', { level: 1 })).not.toBeInViewport();
  await page.goBack();
  await expect(manual.getByRole('link', { name: 'export', exact: true })).toBeInViewport();
  // The editor would flag a word.
  await page.keyboard.press('f');
  await page.keyboard.press('Escape');

  await expect(manual).toBeHidden();
  expect(page.url()).toBe(editor);
  await expect(page.getByRole('button', { name: /^Undo: confirm/ })).toBeEnabled();
  await openManual(page);
  await expect(manual.getByRole('link', { name: 'export', exact: true })).toBeInViewport();
});
