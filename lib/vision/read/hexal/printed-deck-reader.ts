import { sigmoid } from '../../chances';
import {
  areaOf,
  between,
  centreOf,
  contains,
  mapQuad,
  perspectiveOf,
  project,
  type Quad,
} from '../../image/geometry';
import type { Picture } from '../../image/picture';
import { startHexalNetwork } from '../../runtime/backend';
import type { ModelFiles, Networks } from '../../runtime/networks';
import type { Reading } from '../reading';
import { BACK, cardLook, lookOutline, nameLook, PRINTED, STANDARD } from './description';
import { EarlierLooks, type Face } from './earlier-looks';
import { evidenceOf } from './evidence';
import { LOOK } from './look';
import { HexalReader, judgedAsPrinted, type Judged } from './reader';

// Mirrored in models/training/render/buried.py.
const PAINTED = 1.04;

/** The look of a card with another on it painted over, so that the reader can't take one for the other. */
function buriedLook(picture: Picture, outline: Quad, upper: Quad): Float32Array {
  const look = cardLook(picture, outline);
  const mean = [0, 0, 0];
  for (let i = 0; i < look.length; i++) mean[i % 3] += (3 * look[i]) / look.length;
  const view = perspectiveOf(lookOutline(outline));
  const clockwise = areaOf(upper) > 0 ? upper : (upper.toReversed() as Quad);
  const painted = mapQuad(clockwise, (corner) => between(centreOf(upper), corner, PAINTED));
  for (let y = 0; y < LOOK.height; y++) {
    for (let x = 0; x < LOOK.width; x++) {
      const point = project(view, { x: (x + 0.5) / LOOK.width, y: (y + 0.5) / LOOK.height });
      if (!contains(painted, point)) continue;
      for (let k = 0; k < 3; k++) look[3 * (y * LOOK.width + x) + k] = mean[k];
    }
  }
  return look;
}

/** Reads the printed deck in quick play, with networks that know no other and so can't be taught. */
class PrintedDeckReader extends HexalReader {
  private looks = new EarlierLooks();

  override async read(...view: Parameters<HexalReader['read']>): Promise<Reading> {
    const earlier = view[3]?.data;
    if (!earlier) return super.read(...view);
    if (earlier !== this.looks.since) this.looks = new EarlierLooks(earlier);
    const reading = await super.read(...view);
    if (reading.outline) this.looks.noteOnTop(reading, reading.outline);
    return reading;
  }

  protected async judge(look: Float32Array): Promise<Judged> {
    return judgedAsPrinted(await nameLook(this.network, look));
  }

  protected override async readBeneath(
    picture: Picture,
    outline: Quad,
    upper: Quad,
  ): Promise<Face> {
    const known = this.looks.under(upper, outline);
    if (known) return known;
    const naming = await nameLook(this.network, buriedLook(picture, outline, upper));
    const { kind, framing } = naming;
    const evidence = evidenceOf([kind[PRINTED], kind[BACK], kind[STANDARD]], naming);
    const face = { framing: sigmoid(framing[0]), evidence };
    this.looks.noteBeneath(face, outline);
    return face;
  }
}

export async function startPrintedDeckReader(
  files: ModelFiles,
  networks: Networks,
): Promise<PrintedDeckReader> {
  const locator = await startHexalNetwork(files, networks, 'own-deck-locator');
  const network = await startHexalNetwork(files, networks, 'own-deck');
  return new PrintedDeckReader({ ...networks, locator }, network);
}
