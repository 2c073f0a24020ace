import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import type { Card } from '../../lib/decks/deck';
import { hexalCardName, OUR_NAMES, valueName } from '../../lib/decks/hexal/card-names';
import { ATTRIBUTES } from '../../lib/decks/hexal/cards';
import { BOUGHT, tableWith, TO_CHECK, TO_TEACH } from '../support/bought-deck';
import { expectAccessible } from './support/accessibility';
import { stillCamera } from './support/still-camera';

const NAMES = { ...OUR_NAMES, ...BOUGHT };

test('prints the deck on the chosen paper, with backs', async ({ page }) => {
  await page.goto('/deck/');
  await expect(page.getByText('our own design')).toBeVisible();
  await page.getByLabel('Paper').selectOption('letter');
  await page.getByText('Backs, for two-sided printing').click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the PDF' }).click();
  const pdf = await PDFDocument.load(readFileSync(await (await saved).path()));
  expect(pdf.getPageCount()).toBe(48);
  expect(pdf.getPage(0).getSize()).toEqual({ width: 612, height: 792 });
});

test('learns a bought deck, checks itself honestly, keeps it and forgets it', async ({ page }) => {
  const show = await stillCamera(page, { width: 640, height: 480 });
  const film = (card: Card | null) =>
    show(`data:image/svg+xml,${encodeURIComponent(tableWith(card))}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const heading = (name: string) => page.getByRole('heading', { name });
  async function lay(card: Card) {
    await film(null);
    await expect(page.locator('main polygon')).toHaveCount(0);
    await film(card);
    await expect(page.getByAltText('The card in view')).toBeVisible();
  }
  async function name(card: Card) {
    for (const attribute of ATTRIBUTES) await button(valueName(card, attribute, NAMES)).click();
  }

  await page.goto('/deck/');
  await page.getByRole('link', { name: 'Teach it your deck' }).click();
  for (const i of BOUGHT.colour.keys()) {
    await page.getByLabel(`Colour ${i + 1}`, { exact: true }).fill(BOUGHT.colour[i]);
    await page.getByLabel(`Shape ${i + 1}`).fill(BOUGHT.shape[i % 5]);
  }
  await button('Show the cards').click();
  await expect(page.getByText('Two shapes are called “ring”')).toBeVisible();
  await page.getByLabel('Shape 6').fill(BOUGHT.shape[5]);
  await button('Show the cards').click();

  for (const [i, card] of TO_TEACH.entries()) {
    await expect(button('Check it now')).toHaveCount(0);
    await lay(card);
    if (i === 1) {
      await name(TO_TEACH[0]);
      await expect(page.getByText('taught already')).toBeVisible();
      await expectAccessible(page);
    }
    await name(card);
    await expect(page.getByText(`${i + 1} of 24 taught`)).toBeVisible();
  }

  await button('Check it now').click();
  const answers: string[] = [];
  for (const card of TO_CHECK) {
    await lay(card);
    const guess = await page.getByRole('status').getByRole('heading').innerText();
    const named = guess === `Is it the ${hexalCardName(card, NAMES)}?`;
    // The owner's word is what counts, so the first card that is named is called wrong.
    const right = named && answers.includes('Wrong');
    answers.push(right ? 'Right' : guess.startsWith('Is it') ? 'Wrong' : 'Count it as unread');
    await button(answers.at(-1)!).click();
  }
  const right = answers.filter((answer) => answer === 'Right').length;
  expect(right).toBe(TO_CHECK.length - 1);
  await expect(page.getByText(`It read ${right} of 8 new cards right`)).toBeVisible();
  await expect(page.getByLabel('Play with this deck')).not.toBeChecked();
  await page.getByLabel('Play with this deck').click();
  await expect(page.getByLabel('Play with this deck')).toBeChecked();
  await page.getByRole('link', { name: 'Done' }).click();
  await expect(heading('Own the published game?')).toBeVisible();

  await page.reload();
  await expect(page.getByText('12 of at most 24 cards taught')).toContainText('a false foul');
  await expect(page.getByLabel('Play with this deck')).toBeChecked();
  await button('Forget it').click();
  await button('Forget the deck').click();
  await expect(page.getByRole('link', { name: 'Teach it your deck' })).toBeVisible();
});
