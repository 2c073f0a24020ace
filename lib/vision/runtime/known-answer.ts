import type { Network } from './networks';

/** How far a network strays from PyTorch on the pattern of `models/training/export.py`. */
export async function knownAnswerError(network: Network): Promise<number> {
  const { width, height, channels, places, values } = network.metadata.knownAnswer;
  const pattern = new Float32Array(width * height * channels);
  for (let i = 0; i < pattern.length; i++)
    pattern[i] = Math.sin(i * 0.013) + Math.sin(i * 0.71) / 2;
  const [answer] = await network.run({ width, height, channels, values: pattern });
  const errors = places.map((place, i) => Math.abs(answer[place] - values[i]));
  return Math.max(...errors) / Math.max(...values.map(Math.abs));
}

/** The weights are stored as 16-bit floats, which costs a few parts in a thousand. */
export const KNOWN_ANSWER_TOLERANCE = 0.02;
