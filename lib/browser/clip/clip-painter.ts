import type { Card } from '../../decks/deck';
import type { Caption, ClipScene } from '../../matches/clip-script';
import { HIDDEN_GREY } from '../capture/shown-picture';
import type { VideoStill } from '../recording/footage';
import { writeIn, type Box, type Pen } from './fitted-text';

/** The app's own look on felt, as in globals.css. */
const [FELT, SURFACE, INK, MUTED] = ['#14573f', '#0f4431', '#fffdf6', '#c9dfd2'];
const LOOKS: Record<Caption['look'], { ground: string; ink: string; muted: string }> = {
  calm: { ground: SURFACE, ink: INK, muted: MUTED },
  foul: { ground: '#b3222f', ink: INK, muted: INK },
  result: { ground: '#f2b84b', ink: '#231a05', muted: '#231a05' },
};
const SANS = "-apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";
const DISPLAY = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif";

const WIDTH = 720;
const GAP = 12;
const HEIGHTS = { players: 124, stage: [384, 720], caption: 152, footer: 48 };
const MOST_IN_A_ROW = 4;
export const CARD = { width: 210, height: 294 };

const inset = ({ x, y, width, height }: Box, dx: number, dy = dx): Box => ({
  x: x + dx,
  y: y + dy,
  width: width - 2 * dx,
  height: height - 2 * dy,
});

function fill(pen: Pen, { x, y, width, height }: Box, ground: string, radius = 0): void {
  pen.fillStyle = ground;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** Draws a clip's frames: the players, the video or else the table, and the call. */
export class ClipPainter {
  readonly canvas: OffscreenCanvas;
  private readonly pen: Pen;
  private readonly parts: Record<'players' | 'stage' | 'caption' | 'footer', Box>;
  private readonly painted = new Map<Box, string>();
  private readonly rows: number;

  /** `shape` is the video's height over its width, and 0 with no video. */
  constructor(
    players: number,
    shape: number,
    private readonly faces: ReadonlyMap<Card, CanvasImageSource>,
  ) {
    this.rows = Math.ceil(players / MOST_IN_A_ROW);
    let y = 0;
    // Encoders work in blocks of 16 pixels.
    const next = (wanted: number): Box => {
      const height = Math.ceil(wanted / 16) * 16;
      return { x: 0, y: (y += height) - height, width: WIDTH, height };
    };
    const [least, most] = HEIGHTS.stage;
    this.parts = {
      players: next(this.rows * HEIGHTS.players + GAP),
      stage: next(Math.min(most, Math.max(least, WIDTH * shape))),
      caption: next(HEIGHTS.caption),
      footer: next(HEIGHTS.footer),
    };
    this.canvas = new OffscreenCanvas(WIDTH, y);
    this.pen = this.canvas.getContext('2d')!;
  }

  paint({ players, piles, caption, footer }: ClipScene, still: VideoStill | null): void {
    const { parts } = this;
    this.renew(parts.players, players, this.players);
    if (still) this.renew(parts.stage, still, this.video);
    else this.renew(parts.stage, piles, this.piles);
    this.renew(parts.caption, caption, this.caption);
    this.renew(parts.footer, footer, this.footer);
  }

  /** Most of a frame is as it was, so only a part that has changed is drawn again. */
  private renew<Shown>(box: Box, shown: Shown, draw: (box: Box, shown: Shown) => void): void {
    const key = JSON.stringify(shown);
    if (this.painted.get(box) === key) return;
    this.painted.set(box, key);
    fill(this.pen, box, FELT);
    draw.call(this, box, shown);
  }

  private players(box: Box, players: ClipScene['players']): void {
    const { pen, rows } = this;
    const columns = Math.ceil(players.length / rows);
    const all = inset(box, GAP / 2);
    const [width, height] = [all.width / columns, all.height / rows];
    const roomy = columns <= 2;
    players.forEach(({ name, left, note, won }, seat) => {
      const [column, row] = [seat % columns, Math.floor(seat / columns)];
      const cell = { x: all.x + column * width, y: all.y + row * height, width, height };
      const { ground, ink, muted } = LOOKS[won ? 'result' : 'calm'];
      fill(pen, inset(cell, GAP / 2), ground, 18);
      const tile = inset(cell, GAP, GAP - 2);
      const top = { ...tile, height: tile.height / 2 };
      writeIn(pen, name, top, { size: roomy ? 34 : 26, family: DISPLAY, ink, bold: true });
      const count = { ...top, y: top.y + top.height, width: tile.width * 0.44 };
      const size = roomy ? 54 : 46;
      writeIn(pen, `${left}`, count, { size, family: SANS, ink, bold: true, align: 'right' });
      const beside = { ...count, x: count.x + count.width + 8, width: tile.width * 0.56 - 8 };
      writeIn(pen, note, beside, {
        size: roomy ? 24 : 18,
        family: SANS,
        ink: muted,
        align: 'left',
      });
    });
  }

  private video(box: Box, { image }: VideoStill): void {
    fill(this.pen, box, `rgb(${HIDDEN_GREY} ${HIDDEN_GREY} ${HIDDEN_GREY})`);
    const scale = Math.min(box.width / image.width, box.height / image.height);
    const [dx, dy] = [box.width - image.width * scale, box.height - image.height * scale];
    const { x, y, width, height } = inset(box, Math.round(dx / 2), Math.round(dy / 2));
    this.pen.drawImage(image, x, y, width, height);
  }

  private piles(box: Box, piles: ClipScene['piles']): void {
    const { pen } = this;
    const width = (box.width * 0.9) / piles.length;
    piles.forEach(({ cards, by, ruling }, pile) => {
      const middle = box.width / 2 + (pile - (piles.length - 1) / 2) * width;
      const y = box.y + (box.height - CARD.height) / 2 - 20;
      const place = { x: middle - CARD.width / 2, y, ...CARD };
      if (cards.length === 0) fill(pen, place, SURFACE, 11);
      cards.forEach((card, i) => this.card(place, card, i < cards.length - 1));
      const below = { x: middle - width / 2, y: y + CARD.height + 14, width, height: 44 };
      writeIn(pen, by, below, { size: 28, family: SANS, ink: MUTED });
      if (!ruling) return;
      const tag = { x: middle + 20, y: y - 14, width: 124, height: 44 };
      const { ground, ink } = LOOKS[ruling === 'Foul' ? 'foul' : 'result'];
      fill(pen, tag, ground, 22);
      writeIn(pen, ruling, inset(tag, 8, 0), { size: 26, family: SANS, ink, bold: true });
    });
  }

  private card({ x, y, width, height }: Box, card: Card | null, beneath: boolean): void {
    const { pen } = this;
    const place = { x: -width / 2, y: -height / 2, width, height };
    pen.save();
    pen.translate(x + width / 2 - (beneath ? 14 : 0), y + height / 2);
    if (beneath) pen.rotate(-0.1);
    fill(pen, inset(place, -2), 'rgb(0 0 0 / 0.3)', 13);
    fill(pen, place, 'white', 11);
    const face = card && this.faces.get(card);
    if (face) pen.drawImage(face, place.x, place.y, width, height);
    else writeIn(pen, '?', place, { size: 140, family: DISPLAY, ink: '#525252' });
    pen.restore();
  }

  private caption(box: Box, { words, note, look }: Caption): void {
    const { ground, ink, muted } = LOOKS[look];
    const banner = { ...inset(box, GAP), height: box.height - GAP };
    fill(this.pen, banner, ground, 18);
    const all = inset(banner, 16, 6);
    const top = { ...all, height: note ? all.height * 0.6 : all.height };
    const size = look === 'result' ? 56 : 42;
    writeIn(this.pen, words, top, { size, family: DISPLAY, ink, bold: true });
    const below = { ...all, y: all.y + top.height, height: all.height - top.height };
    writeIn(this.pen, note, below, { size: 24, family: SANS, ink: muted });
  }

  private footer(box: Box, [left, right]: ClipScene['footer']): void {
    const lettering = { size: 22, family: SANS, ink: MUTED };
    writeIn(this.pen, left, inset(box, 24, 4), { ...lettering, align: 'left' });
    writeIn(this.pen, right, inset(box, 24, 4), { ...lettering, align: 'right' });
  }
}
