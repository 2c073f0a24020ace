export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  // Plain loops, since each reading takes this of every cell of the locator's maps.
  const chances: number[] = [];
  let [most, total] = [-Infinity, 0];
  for (let i = 0; i < logits.length; i++) most = Math.max(most, logits[i]);
  for (let i = 0; i < logits.length; i++) {
    chances.push(Math.exp(logits[i] - most));
    total += chances[i];
  }
  for (let i = 0; i < chances.length; i++) chances[i] /= total;
  return chances;
}

export function likeliest(chances: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < chances.length; i++) if (chances[i] > chances[best]) best = i;
  return best;
}

export const median = (values: readonly number[]): number =>
  new Float64Array(values).sort()[values.length >> 1];

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export const meanPoint = (points: readonly number[][]): number[] =>
  points[0].map((_, i) => points.reduce((sum, point) => sum + point[i], 0) / points.length);
