import { Matrix, solve } from 'ml-matrix';
import { softmax } from '../../../lib/vision/chances';

/** A choice among options, each with its signs. More than one of them may be right. */
export interface Choice {
  options: number[][];
  right: boolean[];
  weight: number;
}

/** Keeps a weight small unless the examples call for it. */
const RIDGE = 0.05;
const STEPS = 25;

/** The weights whose softmax over the options most favours the right ones, by damped Newton steps. */
export function regression(
  choices: readonly Choice[],
  start: number[],
): { weights: number[]; loss: number } {
  let [weights, loss] = [start, 0];
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curve = Matrix.eye(weights.length, weights.length, RIDGE).to2DArray();
    loss = 0;
    for (const { options, right, weight } of choices) {
      const chances = softmax(
        options.map((signs) => signs.reduce((sum, sign, i) => sum + sign * weights[i], 0)),
      );
      const hit = chances.reduce((sum, chance, i) => sum + chance * +right[i], 1e-9);
      const mean = weights.map((_, k) =>
        options.reduce((sum, signs, i) => sum + chances[i] * signs[k], 0),
      );
      loss -= weight * Math.log(hit);
      options.forEach((signs, i) => {
        if (chances[i] < 1e-4 * (right[i] ? hit : 1)) return;
        for (let k = 0; k < signs.length; k++) {
          slope[k] += weight * chances[i] * (+right[i] / hit - 1) * signs[k];
          for (let j = 0; j < signs.length; j++)
            curve[k][j] += weight * chances[i] * (signs[k] - mean[k]) * (signs[j] - mean[j]);
        }
      });
    }
    const change = solve(new Matrix(curve), Matrix.columnVector(slope)).to1DArray();
    const damping = Math.min(1, 2 / Math.hypot(...change));
    weights = weights.map((weight, k) => weight + damping * change[k]);
  }
  return { weights, loss: loss / choices.reduce((sum, { weight }) => sum + weight, 0) };
}
