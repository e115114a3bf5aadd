import { expect, expectAccessible, expectSaved, expectTagged, exportText, openFile, test } from './harness';

// The name is invented, and no model would spell the lemma that the user gives it.
const lines = ['приде къ зорѣбору', 'и рече зорѣбору', 'и сѣде съ зорѣборомъ'];
const lemma = 'зорѣборыи';

async function openLines(page, title, source) {
  const sentence = (line) => line.split(' ').map((form, at) => `${at + 1}\t${form}${'\t_'.repeat(8)}\n`);
  const content = source.map((line) => `${sentence(line).join('')}\n`).join('');
  await openFile(page, { name: 'lines.conllu', content }, { title, language: 'orv' });
  await expectTagged(page);
}

async function setLastLemma(page) {
  await page.keyboard.press('End');
  await page.keyboard.press('l');
  await page.locator('.line-input').fill(lemma);
  await page.getByRole('button', { name: `${lemma} in no list` }).click();
  await expect(page.locator('.card[aria-selected=true]')).toContainText(lemma);
}

const guessedWithLemma = async (page) =>
  (await exportText(page, { everything: true }))
    .split('\n')
    .filter((row) => row.includes(`\t${lemma}\t`) && row.includes('Guess=')).length;

test('a correction improves the guesses ahead and in the project, and undo unlearns it', async ({ page }) => {
  await openLines(page, 'First', lines);
  await setLastLemma(page);
  await expect.poll(() => guessedWithLemma(page)).toBe(2);

  await page.keyboard.press('Control+z');
  await expect.poll(() => guessedWithLemma(page)).toBe(0);
  await page.keyboard.press('Control+y');
  await expectSaved(page);

  await openLines(page, 'Second', ['и посла по зорѣбора']);
  expect(await guessedWithLemma(page)).toBe(1);
});

test('a word that is half corrected does not teach the tagger its own guess', async ({ page }) => {
  await openLines(page, 'Half', ['онъ повелѣвъ иде']);
  await page.locator('.card', { hasText: 'повелѣвъ' }).click();
  await expect(page.locator('.card[aria-selected=true] .lemma')).toHaveText('повелѣти');
  await page.keyboard.type('pe');
  await expect(page.locator('.card[aria-selected=true] .lemma')).toHaveText(/ъ$/);
});

test('a paradigm marks the forms that are attested', async ({ page }) => {
  await openLines(page, 'Paradigm', ['рыбою питаеть']);
  await page.keyboard.press('Home');
  await page.getByRole('button', { name: /^Paradigm of рыба/ }).click();
  const dialog = page.getByRole('dialog');
  await expect(
    dialog
      .getByRole('row', { name: /^nominative/ })
      .first()
      .locator('b')
      .first(),
  ).toHaveText('рыба');
  await expect(dialog.getByText('*рыбама')).not.toHaveCount(0);
  await expectAccessible(page);
});
