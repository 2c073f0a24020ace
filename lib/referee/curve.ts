import type { Curve } from './tuning';

export function valueAt(curve: Curve, ms: number): number {
  const next = curve.findIndex(([at]) => at > ms);
  if (next === 0) return curve[0][1];
  if (next < 0) return curve[curve.length - 1][1];
  const [[from, low], [to, high]] = [curve[next - 1], curve[next]];
  return low + ((high - low) * (ms - from)) / (to - from);
}
