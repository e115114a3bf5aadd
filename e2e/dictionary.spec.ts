import { download, expect, expectAccessible, test } from './harness';
import { contentOf, openTwoTexts, study } from './study';

const lemmas = (page) => page.getByRole('listbox').locator('.lemma');

test('two lemmas are merged across texts, with the guess kept apart, and the merger is undone', async ({
  page,
}) => {
  await openTwoTexts(page);
  await study(page, 'Dictionary');
  await expect(lemmas(page)).toHaveText(['бог', 'богъ', 'въ', 'домъ', 'къ', 'по']);
  await page.getByRole('button', { name: 'Rename or merge' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'богъ' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(lemmas(page)).toHaveText(['богъ', 'въ', 'домъ', 'къ', 'по']);
  await expect(page.locator('section[data-state=confirmed] .slavic')).toHaveText(['богоу', 'б҃ꙋ']);
  await expect(page.locator('section[data-state=guessed] .slavic')).toHaveText(['богу']);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(await contentOf(page, 'Second')).toMatch(/богу\tбогъ\t.*Guess=/);

  await study(page, 'Dictionary');
  await page.getByRole('listbox').press('Control+z');
  await expect(lemmas(page)).toHaveCount(6);
  expect(await contentOf(page, 'Second')).not.toContain('богъ');
});

test('a new lemma is typed with old letters, and one with a Latin letter in it is not taken', async ({
  page,
}) => {
  await openTwoTexts(page);
  await study(page, 'Dictionary');
  await page.getByRole('button', { name: 'Rename or merge' }).click();
  const [box, rename] = [
    page.getByLabel('New lemma'),
    page.getByRole('button', { name: 'Rename', exact: true }),
  ];
  await box.fill('#3');
  await expect(rename).toBeDisabled();
  await box.fill('вeра');
  await expect(rename).toBeDisabled();
  await page.getByRole('button', { name: 'Write вера' }).click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft', '=']) await box.press(key);
  await page.getByRole('button', { name: 'ѫ', exact: true }).click();
  await rename.click();
  await expect(lemmas(page)).toContainText(['вѣѫра']);
});

test('an entry leads to the editor and to its concordance', async ({ page }) => {
  await openTwoTexts(page);
  await study(page, 'Dictionary');
  await page.getByRole('searchbox').fill('bog');
  await expect(lemmas(page)).toHaveCount(2);
  await page.getByRole('listbox').press('ArrowDown');
  await page.getByRole('article', { name: 'богъ' }).getByRole('link', { name: '§2' }).click();
  await expect(page.locator('.card[aria-selected=true]')).toContainText('богоу');
  await page.goBack();
  await page.getByRole('link', { name: 'Concordance' }).click();
  await expect(page.locator('.hits tbody a')).toHaveText(['богоу']);
});

test('it is exported in three formats, and with guesses only on request', async ({ page }) => {
  await openTwoTexts(page);
  await study(page, 'Dictionary');
  async function exported(format, guessesToo = false) {
    await page.getByRole('button', { name: 'Export…' }).click();
    await page.getByLabel(format).check();
    await page.getByLabel('not confirmed').setChecked(guessesToo);
    const { content } = await download(page, page.getByRole('button', { name: 'Export', exact: true }));
    return content.toString();
  }
  expect((await exported('Table')).match(/,(confirmed|guessed),/g)).toEqual(Array(6).fill(',confirmed,'));
  expect(await exported('TEI Lex-0', true)).toMatch(/subtype="guessed".*<orth>богу</);

  const html = await exported('Word index', true);
  await page.goto('about:blank');
  await page.setContent(html);
  await expect(page.locator('main p').first()).toHaveText(
    /^бог common noun \(1\).*б҃ꙋ Second §1 \[\? \(1\).*богу/,
  );
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Noto Serif"')).length)).toBe(1);
});
