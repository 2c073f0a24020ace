import type { Holdings, Sequel } from './holdings';

/** Eight players can stand in too many ways to follow, so only the likeliest are kept. */
const MOST_KEPT = 250;
const NEGLIGIBLE = 5e-6;

/** Holdings with their chance. The chances of all the ways at one moment sum to 1. */
export interface Way {
  holdings: Holdings;
  chance: number;
  /** The ways before that lead here, each with its part of the chance. */
  from: { way: Way; chance: number; seat?: number }[];
}

export const chanceOfAny = (ways: readonly { chance: number }[]): number =>
  ways.reduce((sum, { chance }) => sum + chance, 0);

const keyOf = ({ hands, stacks, emptied }: Holdings): string =>
  String.fromCharCode(...hands, ...stacks, emptied?.seat ?? hands.length, emptied?.on?.id ?? 0);

/** The ways after one more thing has been seen, likeliest first. */
export function onwards(ways: readonly Way[], sequelsOf: (holdings: Holdings) => Sequel[]): Way[] {
  const byKey = new Map<string, Way>();
  let total = 0;
  for (const way of ways) {
    for (const { holdings, seat, chance: given } of sequelsOf(way.holdings)) {
      const chance = way.chance * given;
      if (chance <= NEGLIGIBLE * total) continue;
      total += chance;
      const key = keyOf(holdings);
      const next = byKey.get(key) ?? { holdings, chance: 0, from: [] };
      next.chance += chance;
      next.from.push({ way, chance, seat });
      byKey.set(key, next);
    }
  }
  const kept = [...byKey.values()].sort((a, b) => b.chance - a.chance).slice(0, MOST_KEPT);
  const keptTotal = chanceOfAny(kept);
  for (const way of kept) way.chance /= keptTotal;
  return kept;
}

/** For each step that led to these ways, latest first, the chance that each seat laid its card. */
export function inHindsight(ways: readonly Way[], players: number): number[][] {
  const steps: number[][] = [];
  const total = chanceOfAny(ways);
  let shares = new Map(ways.map((way) => [way, way.chance / total]));
  while (shares.size > 0) {
    const [seats, before] = [Array<number>(players).fill(0), new Map<Way, number>()];
    for (const [{ from }, share] of shares) {
      const scale = share / chanceOfAny(from);
      for (const { way, chance, seat } of from) {
        before.set(way, (before.get(way) ?? 0) + scale * chance);
        if (seat !== undefined) seats[seat] += scale * chance;
      }
    }
    steps.push(seats);
    shares = before;
  }
  return steps;
}
