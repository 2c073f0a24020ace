import { degrees, grayscale, LineCapStyle, LineJoinStyle, PDFDocument } from 'pdf-lib';
import { PrintScaling, rgb, setLineJoin, StandardFonts, type PDFPage, type PDFRef } from 'pdf-lib';
import { HEXAL_CARDS } from '../decks/hexal/cards';
import { backMarks, faceMarks } from './hexal-art';
import { CARD, type Mark } from './marks';
import { PAPERS, PER_SHEET, SHEETS, type Printing } from './sheets';

const POINTS_PER_UNIT = 0.72;
const [WIDTH, HEIGHT] = [CARD.width * POINTS_PER_UNIT, CARD.height * POINTS_PER_UNIT];
const ACROSS = 3;
const CUTS = [-1.5, -0.5, 0.5, 1.5];
const CUT_MARK = { thickness: 0.4, color: grayscale(0.35) };

function colourOf(ink: string) {
  const part = (at: number): number => parseInt(ink.slice(at, at + 2), 16) / 255;
  return rgb(part(1), part(3), part(5));
}

function drawCard(page: PDFPage, marks: Mark[], slot: number): void {
  const centreX = page.getWidth() / 2 + ((slot % ACROSS) - 1) * WIDTH;
  const centreY = page.getHeight() / 2 - (Math.floor(slot / ACROSS) - 1) * HEIGHT;
  for (const { path, ink, pen, hollow, x = 0, y = 0, scale = 1, turn = 0 } of marks) {
    page.drawSvgPath(path, {
      x: centreX + x * POINTS_PER_UNIT,
      y: centreY - y * POINTS_PER_UNIT,
      scale: scale * POINTS_PER_UNIT,
      rotate: degrees(-turn),
      ...(!hollow && { color: colourOf(ink) }),
      ...(pen && { borderColor: colourOf(ink), borderWidth: pen }),
      borderLineCap: LineCapStyle.Round,
    });
  }
}

/** Letter leaves almost no printable margin above and below, so every corner has a small cross too. */
function drawCutMarks(page: PDFPage): void {
  for (const column of CUTS) {
    for (const row of CUTS) {
      const [x, y] = [page.getWidth() / 2 + column * WIDTH, page.getHeight() / 2 + row * HEIGHT];
      const arm = (outermost: boolean): number => (outermost ? 16 : 3);
      const [left, right] = [x - arm(column < -1), x + arm(column > 1)];
      const [bottom, top] = [y - arm(row < -1), y + arm(row > 1)];
      page.drawLine({ start: { x: left, y }, end: { x: right, y }, ...CUT_MARK });
      page.drawLine({ start: { x, y: bottom }, end: { x, y: top }, ...CUT_MARK });
    }
  }
}

/** The deck at true size. With `backs`, a page of backs follows each sheet, for two-sided printing. */
export async function deckPdf({ paper, backs }: Printing): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle('Hexal Speed: a deck of Speed Referee’s own design');
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const addPage = (cards: Mark[][]): PDFPage => {
    const page = pdf.addPage([...PAPERS[paper].size]);
    page.pushOperators(setLineJoin(LineJoinStyle.Round));
    cards.forEach((marks, slot) => drawCard(page, marks, slot));
    return page;
  };
  let backPage: PDFPage | undefined;
  for (let sheet = 0; sheet < SHEETS; sheet++) {
    const page = addPage(
      HEXAL_CARDS.slice(sheet * PER_SHEET, (sheet + 1) * PER_SHEET).map(faceMarks),
    );
    drawCutMarks(page);
    const note = `Sheet ${sheet + 1} of ${SHEETS}. Print at 100%: a card is 63.5 × 88.9 mm. Our own design.`;
    const [x, y] = [page.getWidth() / 2 - 1.5 * WIDTH - 5, page.getHeight() / 2 - HEIGHT / 2 + 10];
    page.drawText(note, { x, y, font, size: 7, rotate: degrees(90), color: CUT_MARK.color });
    if (!backs) continue;
    // Every page of backs shares the first one's drawing, which keeps the file small.
    if (backPage) pdf.addPage([...PAPERS[paper].size]).node.addContentStream(drawingOf(backPage));
    else backPage = addPage(Array<Mark[]>(PER_SHEET).fill(backMarks()));
  }
  return pdf.save();
}

const drawingOf = (page: PDFPage): PDFRef =>
  page.node.normalizedEntries().Contents!.asArray().at(-1) as PDFRef;
