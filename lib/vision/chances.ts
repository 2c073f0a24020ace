export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const most = values.reduce((a, b) => Math.max(a, b));
  const weights = values.map((value) => Math.exp(value - most));
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}

export function likeliest(chances: readonly number[]): number {
  return chances.reduce((best, chance, i) => (chance > chances[best] ? i : best), 0);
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
