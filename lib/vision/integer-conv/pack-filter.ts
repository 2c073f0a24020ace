import { TILE } from './routines';

/** A picture is scaled to integers up to this, which is about as fine as the 16-bit weights. */
export const LARGEST_INPUT = 2 ** 12 - 1;
const LARGEST_WEIGHT = 2 ** 15 - 1;
const LARGEST_SUM = 2 ** 31 - 1;

/**
 * A filter as `convolve` reads it. Each block of channels has its integer weights, two taps of one
 * channel side by side, and then the float that each channel's sum is to be multiplied by.
 */
export function packFilter(weights: Float32Array, channels: number): Uint8Array {
  const taps = weights.length / channels;
  const blockSize = TILE.channels * (2 * taps + 4);
  const packed = new ArrayBuffer((channels / TILE.channels) * blockSize);
  for (let channel = 0; channel < channels; channel++) {
    let [most, total] = [0, 0];
    for (let at = channel; at < weights.length; at += channels) {
      most = Math.max(most, Math.abs(weights[at]));
      total += Math.abs(weights[at]);
    }
    // As fine as it can be while no picture overflows the sum, even with every weight rounded up.
    const step = Math.max(most / LARGEST_WEIGHT, total / (LARGEST_SUM / LARGEST_INPUT - taps));
    const [block, lane] = [Math.floor(channel / TILE.channels), channel % TILE.channels];
    const integers = new Int16Array(packed, block * blockSize, TILE.channels * taps);
    for (let tap = 0; tap < taps; tap++) {
      const weight = weights[tap * channels + channel];
      integers[(tap & ~1) * TILE.channels + 2 * lane + (tap & 1)] = Math.round(
        weight / (step || 1),
      );
    }
    new Float32Array(packed, integers.byteOffset + integers.byteLength)[lane] = step;
  }
  return new Uint8Array(packed);
}
