import { coachedWords, spokenHint } from '../../coach/coach-mode';
import type { Rules } from '../../games/house-rules';
import type { Standing } from '../../session/session';
import type { Observation } from '../../tracking/evidence';
import { settings } from '../storage/settings';
import type { Signal } from '../store';
import { remark, type Announcement } from './announcement';
import type { Seated } from './match-seats';
import { isHeld } from './waits';

/** The announcement as a coached player hears it: the way forward, and no buzzer. */
export function softened(
  announcement: Announcement,
  rules: Rules,
  coached: boolean[],
): Announcement {
  const { call, tone } = announcement;
  const words = call && coachedWords(call, rules, { ...settings.get(), coached });
  if (!words) return announcement;
  return { ...announcement, words, tone: tone === 'foul' ? 'query' : tone, gentle: true };
}

/** Says what the piles take, once, when they have lain unchanged. Returns the way to stop. */
export function giveHints(
  observed: Signal<[Observation]>,
  stateOf: () => Standing & Seated & { paused: boolean },
  hint: (announcement: Announcement) => void,
): () => void {
  let quiet: { since: number; over: unknown } | null = null;
  return observed.subscribe(({ t }) => {
    const { sheet, rules, names, paused, ...seated } = stateOf();
    // Nobody is told to look for a card that they may not lay yet.
    const coached = seated.coached.map((on, seat) => on && !isHeld(sheet, seat, t));
    const over = sheet.lost ?? sheet.latest?.id;
    if (!quiet || quiet.over !== over || paused || !coached.includes(true))
      quiet = { since: t, over };
    if (t - quiet.since < settings.get().hintMs) return;
    const words = spokenHint(sheet, rules, { ...settings.get(), coached }, names);
    if (!words) return;
    quiet.since = Infinity;
    hint(remark(words, null, t));
  });
}
