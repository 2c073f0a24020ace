import { mean } from '../../chances';
import { addTo, blurred, normalise, toLogs, withoutRim, type Sheet } from './sheet';

/** What is printed on a card, whatever its colour and lighting: sharp, soft and softer. */
export type Print = Float32Array[];
export const [SHARP, SOFT, SOFTER] = [0, 1, 2];

/** How far an outline may be off. The rim that this leaves out shows other cards anyway. */
export const RIM = 4;
/** Shadows are broader than this many pixels each way, and print is finer. */
const SHADOW_REACH = 3;

export function printOf([reds, greens, blues]: Sheet[]): Print {
  const shades = new Float32Array(reds.length);
  for (let i = 0; i < shades.length; i++) shades[i] = (reds[i] + greens[i] + blues[i]) / 3;
  toLogs(shades, mean(withoutRim(shades, RIM)));
  addTo(shades, blurred(shades, SHADOW_REACH), -1);
  const inner = withoutRim(shades, RIM);
  const scale = Math.sqrt(inner.length) / normalise(inner);
  // Levelled off, so that faint ink counts beside strong.
  for (let i = 0; i < shades.length; i++) {
    const shade = shades[i] * scale;
    shades[i] = shade / Math.sqrt(1 + shade * shade);
  }
  return [shades, blurred(shades, SOFT), blurred(shades, SOFTER)];
}
