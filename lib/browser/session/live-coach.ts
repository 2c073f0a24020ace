import { coachedWords, spokenHint } from '../../coach/coach-mode';
import { isHexal, type AnyRules } from '../../games/any-game';
import type { Call, Scoresheet } from '../../log';
import { remark, type Announcement } from './announcement';
import type { LiveMatch } from './live-match';
import { settings } from '../storage/settings';

/** The announcement as a coached player hears it: the way forward, and no buzzer. */
export function softened(
  announcement: Announcement,
  rules: AnyRules,
  coached: boolean[],
): Announcement {
  const { call, tone } = announcement;
  const words =
    call && !isHexal(rules) && coachedWords(call as Call, rules, { ...settings.get(), coached });
  if (!words) return announcement;
  return { ...announcement, words, tone: tone === 'foul' ? 'query' : tone, gentle: true };
}

/** Says what the piles take, once, when they have lain unchanged. Returns the way to stop. */
export function giveHints(match: LiveMatch): () => void {
  let quiet: { since: number; over: unknown } | null = null;
  return match.observed.subscribe(({ t }) => {
    const { sheet, rules, names, coached, paused } = match.state.get();
    const over = sheet.lost ?? sheet.latest?.id;
    if (!quiet || quiet.over !== over || paused) quiet = { since: t, over };
    if (t - quiet.since < settings.get().hintMs || isHexal(rules)) return;
    const words = spokenHint(sheet as Scoresheet, rules, { ...settings.get(), coached }, names);
    if (!words) return;
    quiet.since = Infinity;
    const announcement = remark(words, null, t);
    match.state.update({ announcement });
    if (!match.lookout.viewfinder.state.get().hurried) match.voice.announce(announcement);
  });
}
