import { solve } from 'ml-matrix';
import { softmax } from '../../chances';
import { RIM, SOFT, SOFTER, type Print } from './print';
import { addTo, normalise, overlap, SHEET, type Sheet } from './sheet';

export const FACE = { width: SHEET.width - 2 * RIM, height: SHEET.height - 2 * RIM };
/** The pixels from one sample to the next, in each layer of a print. */
const SPACINGS = [1, 2, 2];
/** A softer print is drawn into line from further off, and a sharper one more exactly. */
const STAGES = [SOFTER, SOFT];
/** A stage ends after so many steps, or with one that moves the face by fewer pixels than this. */
const [MOST_STEPS, SETTLED] = [5, 1.2];
/** A step falls short when the prints differ in more than their place. */
const OVERSTEP = 1.3;
/** Keeps a card with little on it from being bent at will. */
const STIFFNESS = 0.002;
/** How much more a likelier taught card counts in the print that is aimed at. */
const FAVOUR = 12;

/** How far a face is moved across: in all, for each width across, and for each down. Then the same down. */
type Bend = number[];

const UNBENT: Bend = [0, 0, 0, 0, 0, 0];
/** For each part of a bend, how much it would change each sample. Reused, since every step needs it. */
const effects = UNBENT.map(() => new Float32Array((FACE.width * FACE.height) / 4));

/** The face within a bent outline, scaled to a length of one. `sloped` also fills `effects`. */
function sampled(sheet: Sheet, spacing: number, bend: Bend, sloped = false) {
  const { width, height } = SHEET;
  const face = new Float32Array((FACE.width * FACE.height) / spacing ** 2);
  const [moveX, stretchX, shearX, moveY, shearY, stretchY] = bend;
  const [ofMoveX, ofStretchX, ofShearX, ofMoveY, ofShearY, ofStretchY] = effects;
  if (sloped) for (const effect of effects) effect.fill(0);
  for (let down = (spacing - FACE.height) / 2, i = 0; down < FACE.height / 2; down += spacing) {
    for (let across = (spacing - FACE.width) / 2; across < FACE.width / 2; across += spacing, i++) {
      const u = across / FACE.width;
      const v = down / FACE.width;
      const x = (width - 1) / 2 + across + moveX + stretchX * u + shearX * v;
      const y = (height - 1) / 2 + down + moveY + shearY * u + stretchY * v;
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const at = (y | 0) * width + (x | 0);
      const upperSlope = sheet[at + 1] - sheet[at];
      const lowerSlope = sheet[at + width + 1] - sheet[at + width];
      const upper = sheet[at] + upperSlope * (x - (x | 0));
      const slopeY = sheet[at + width] + lowerSlope * (x - (x | 0)) - upper;
      face[i] = upper + slopeY * (y - (y | 0));
      if (!sloped) continue;
      const slopeX = upperSlope + (lowerSlope - upperSlope) * (y - (y | 0));
      ofMoveX[i] = slopeX;
      ofStretchX[i] = slopeX * u;
      ofShearX[i] = slopeX * v;
      ofMoveY[i] = slopeY;
      ofShearY[i] = slopeY * u;
      ofStretchY[i] = slopeY * v;
    }
  }
  return { face, length: normalise(face) };
}

/** A blend of the taught faces that this one is most like. */
function aimFor(face: Float32Array, layer: number, taught: Print[], favour: number): Float32Array {
  const shares = softmax(taught.map((other) => favour * overlap(face, other[layer])));
  const [aim, least] = [new Float32Array(face.length), Math.max(...shares) / 5];
  shares.forEach((share, i) => share > least && addTo(aim, taught[i][layer], share));
  normalise(aim);
  return aim;
}

/** One Gauss-Newton step towards the taught faces. */
function bentCloser(
  print: Print,
  layer: number,
  bend: Bend,
  taught: Print[],
  favour: number,
): Bend {
  const { face, length } = sampled(print[layer], SPACINGS[layer], bend, true);
  const lacking = aimFor(face, layer, taught, favour);
  const likeness = overlap(lacking, face);
  addTo(lacking, face, -likeness);
  const [stiffness, gain] = [STIFFNESS * length ** 2, length / Math.max(0.4, likeness)];
  const lower = effects.map((a, j) => effects.slice(0, j + 1).map((b) => overlap(a, b)));
  const step = solve(
    lower.map((row, j) =>
      lower.map((other, k) => (row[k] ?? other[j]) + (j === k ? stiffness : 0)),
    ),
    effects.map((effect, k) => [gain * overlap(effect, lacking) - stiffness * bend[k]]),
  );
  return bend.map((amount, k) => amount + OVERSTEP * step.get(k, 0));
}

/** The face of a print, cut out where it best matches the taught ones. */
export function linedUp(print: Print, taught: Print[], favour = FAVOUR): Print {
  let bend = UNBENT;
  for (const layer of taught.length > 0 ? STAGES : []) {
    for (let step = 0, moved = Infinity; step < MOST_STEPS && moved > SETTLED; step++) {
      const closer = bentCloser(print, layer, bend, taught, favour);
      moved = Math.hypot(...closer.map((amount, k) => amount - bend[k]));
      bend = closer;
    }
  }
  return print.map((sheet, layer) => sampled(sheet, SPACINGS[layer], bend).face);
}
