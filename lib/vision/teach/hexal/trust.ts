import { mean } from '../../chances';

/** A witness is ignored when it names this share of the taught cards right, or less. */
const WORTHLESS = 0.5;

/** From 0 to 1, by whether a witness names each taught card right from the others. */
export const trustFor = (right: boolean[]): number =>
  (Math.max(0, mean(right.map(Number)) - WORTHLESS) / (1 - WORTHLESS)) ** 2;
