import type { Story } from './story';
import { BEAM } from './tuning';

/** What two stories must share to be one: how the table stands, and what happened lately. */
function keyOf({ tally, tops, last }: Story, t: number): number {
  let key = +tally.guessed + 2 * (tally.owed ?? 2);
  const mix = (value: number): number => (key = (key * 1021 + value + 1) % 8_796_093_022_151);
  tally.hands.forEach(mix);
  tally.stacks.forEach(mix);
  tally.sides.forEach(mix);
  for (const top of tops) {
    mix(top?.deed.card ?? -1);
    mix(top?.beneath?.deed.card ?? -1);
  }
  for (let deed = last; deed && deed.t > t - BEAM.mergeMs; deed = deed.before) {
    mix(deed.card);
    mix(deed.kind.length + deed.kind.charCodeAt(1) + 200 * +deed.late + 400 * +!!deed.run);
    mix(8 * Math.min(deed.unseen, 9) + (deed.seat ?? 0));
  }
  return key;
}

/** The best of the stories at the time `t`, likeliest first, with weights that sum to one. */
export function pruned(stories: Story[], t: number): Story[] {
  const merged = new Map<number, Story>();
  for (const story of stories.sort((a, b) => b.weight - a.weight).slice(0, 4 * BEAM.width)) {
    const key = keyOf(story, t);
    const like = merged.get(key);
    if (like) like.weight += story.weight;
    else merged.set(key, { ...story });
  }
  const kept = [...merged.values()].sort((a, b) => b.weight - a.weight).slice(0, BEAM.width);
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  for (const story of kept) story.weight /= total;
  return kept;
}
