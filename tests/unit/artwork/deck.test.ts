import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { deckPdf } from '@/lib/artwork/deck-pdf';
import { faceMarks } from '@/lib/artwork/hexal-art';
import { svgOf } from '@/lib/artwork/svg';
import { HEXAL_CARDS } from '@/lib/decks/hexal/cards';

test('all 216 faces differ even when printed in one ink', () => {
  const uncoloured = HEXAL_CARDS.map((card) => svgOf(faceMarks(card)).replace(/#\w{6}/g, ''));
  expect(new Set(uncoloured).size).toBe(216);
  expect(uncoloured.join('')).not.toMatch(/undefined|NaN/);
});

test.each([
  ['a4', false, 24, { width: 595.28, height: 841.89 }],
  ['letter', true, 48, { width: 612, height: 792 }],
] as const)('the PDF for %s, backs %s, has %i pages', async (paper, backs, count, size) => {
  const pdf = await PDFDocument.load(await deckPdf({ paper, backs }));
  expect(pdf.getPageCount()).toBe(count);
  for (const page of pdf.getPages()) {
    expect(page.getSize()).toEqual(size);
    expect(page.node.Contents()).toBeDefined();
  }
  expect(pdf.getTitle()).toContain('own design');
  expect(pdf.catalog.getViewerPreferences()?.getPrintScaling()).toBe('None');
});
