import type { ReactNode } from 'react';
import type { ScreenState } from '@/lib/browser/pairing/screen-state';
import type { Link } from '@/lib/browser/pairing/second-screen';
import type { LiveState } from '@/lib/browser/session/live-match';
import { adviceWords } from '@/lib/browser/session/set-up-talk';
import { capital } from '@/lib/log';
import { rulesAloud } from '@/lib/log/rule-talk';
import { useScreens } from '../games/screens-of';
import { bannerFor, tallyWords, type Banner } from '../referee/banner';
import { LOOKS } from '../referee/call-banner';
import { WaitLine } from '../referee/wait-line';
import { Icon, type IconName } from '../ui/icons';
import { useTerms } from '../ui/table-terms';

export type BoardState = ScreenState & LiveState;

export const LINK_WORDS: Record<Link['status'], string> = {
  live: 'Live',
  away: 'Waiting for the camera',
  cut: 'Reconnecting',
  ended: 'This pairing has ended',
};

const SIGHTS: Record<ScreenState['sight'], [IconName, string]> = {
  seeing: ['eye', 'The referee can see'],
  searching: ['search', 'Looking for the cards'],
  blind: ['blind', 'The referee can’t see'],
  paused: ['pause', 'Paused'],
};

function useBanner(state: BoardState): Banner {
  const { says } = useScreens();
  if (state.sheet.lines.length > 0) return bannerFor(state, state.source);
  const dealt = state.logs.length > 0 && state.sight !== 'searching';
  const note = rulesAloud(state);
  return { words: dealt ? says.ready : says.todo, look: 'calm', note };
}

interface Props {
  state: BoardState;
  link: Link;
  buttons?: ReactNode;
  /** Only on a remote. */
  onCorrect?: (call: number) => void;
  answers?: (banner: Banner) => ReactNode;
}

/** What must read from three metres. */
export function Board({ state, link, buttons, onCorrect, answers }: Props) {
  const { sheet, names, rules, score, coached, logs, countIn } = state;
  const [terms, { Scoreboard, says }] = [useTerms(), useScreens()];
  const banner = useBanner(state);
  const live = link.status === 'live';
  const [icon, sight] = SIGHTS[state.sight];
  const advice = state.advice.find(({ kind }) => kind !== 'no-deal' || sheet.lines.length === 0);
  const trouble = live
    ? (state.trouble ?? (advice && adviceWords(advice, terms, says.unfound)))
    : link.refusal;
  const warns = !live || state.sight === 'blind';

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <p
          role="status"
          aria-label="Referee"
          className={`flex items-center gap-2 rounded-3xl px-4 py-1.5 font-semibold lg:text-2xl ${warns ? 'bg-alarm text-white' : 'bg-surface'}`}
        >
          <Icon name={live ? icon : 'warning'} />
          {live ? sight : `Out of date. ${LINK_WORDS[link.status]}…`}
        </p>
        {rules.winsNeeded > 1 && logs.length > 0 && (
          <p role="group" aria-label="Match" className="font-semibold wrap-anywhere lg:text-2xl">
            {capital(terms.game)} {logs.length}. {tallyWords(state)}
          </p>
        )}
        <div className="ml-auto flex flex-wrap gap-2 text-sm empty:hidden">{buttons}</div>
      </div>
      {/* The cards take their size from their box, whose height is known only in a grid. */}
      <div className={`grid min-h-60 flex-1 grid-cols-1 short:min-h-40 ${live ? '' : 'grayscale'}`}>
        <fieldset disabled={!onCorrect || !live} className="contents disabled:pointer-events-none">
          <div className="flex flex-col gap-2">
            <Scoreboard
              sheet={sheet}
              names={names}
              wins={rules.winsNeeded > 1 ? score.wins : undefined}
              coached={coached.includes(true)}
              onCorrect={(call) => onCorrect?.(call)}
            />
          </div>
        </fieldset>
      </div>
      {state.turn && (
        <p
          role="status"
          aria-label="Turn"
          className="text-center font-display text-xl font-bold wrap-anywhere lg:text-4xl"
        >
          {state.turn}
        </p>
      )}
      <WaitLine sheet={sheet} waits={live ? state.waits : []} />
      {trouble && (
        <p role="status" aria-label="Advice" className="text-center font-medium lg:text-2xl">
          <Icon name="warning" className="mr-2 inline align-[-0.2em] text-accent" />
          {trouble}
        </p>
      )}
      <div
        className={`relative flex min-h-28 flex-wrap items-center justify-center gap-x-5 gap-y-2 rounded-2xl p-3 text-center ${LOOKS[banner.look]}`}
      >
        <div role="status" aria-label="Latest call" className="min-w-0">
          <p className="font-display text-2xl leading-tight font-bold text-balance wrap-anywhere lg:text-5xl">
            {banner.words} {countIn !== null && <span aria-hidden>{countIn || 'Flip!'}</span>}
          </p>
          {banner.note && <p className="lg:text-2xl">{banner.note}</p>}
        </div>
        {live && answers?.(banner)}
      </div>
    </>
  );
}
