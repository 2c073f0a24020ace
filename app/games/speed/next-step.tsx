import { useCallback, useEffect } from 'react';
import { giveRung, pairIn } from '@/lib/browser/session/chosen-table';
import type { LiveMatch, LiveState } from '@/lib/browser/session/live-match';
import { playerStore } from '@/lib/browser/storage/player-store';
import { gamesTogether } from '@/lib/browser/storage/refereed-games';
import { settings } from '@/lib/browser/storage/settings';
import type { RefereedGame } from '@/lib/games/course';
import { LEVEL, moreHelp, rungFor, rungIn } from '@/lib/games/rung';
import { onRung, type HouseRules } from '@/lib/games/speed';
import { nextStep } from '@/lib/games/speed/coach/ladder';
import { SPEED } from '@/lib/games/speed/game';
import { cardCount, foldLog } from '@/lib/log';
import { helpedIn, rungBetween, type Chair } from '@/lib/players/chairs';
import { idOf } from '@/lib/players/players';
import { useSettled } from '../../matches/use-settled';
import { Button } from '../../ui/button';
import { Unseen } from '../../ui/unseen';
import { useStore } from '../../ui/use-store';
import { rungRule, rungTitle } from './rung-picker';

/** Whose step it is: the seat that this match helped, or else its loser. */
function learnerIn({ rules, score }: LiveState, pair: Chair[]): number | null {
  const played = rungIn(rules as HouseRules);
  const helped = helpedIn(pair);
  if (played.turnSeconds) return helped;
  const seat = helpedIn([LEVEL, played]) ?? +(score.winner === 0);
  // Mended names can leave a match's help with the adult, who is to get no rung from that.
  return helped === null || helped === seat ? seat : null;
}

/** `earlier` are seat 0's. This match's games come from the table, since they may not be stored. */
function gamesOf({ rules, logs, names }: LiveState, earlier: RefereedGame[], seat: number) {
  const played = { at: 0, rules, seat: 0 };
  const latest = logs.map((log) => ({ ...played, sheet: foldLog(rules, log) })).reverse();
  const standing = [...latest, ...earlier].filter(({ sheet }) => sheet.mark?.as !== 'void');
  return standing.map((game) => ({
    ...game,
    seat: seat === 0 ? game.seat : 1 - game.seat,
    rival: names[1 - seat],
  }));
}

/** Read once, since a table that is filming writes to the store every few seconds. */
function useEarlierGames(player: string, rival: string, id: string) {
  return useSettled(
    useCallback(() => gamesTogether(player, rival, SPEED, id), [player, rival, id]),
  );
}

interface Props {
  match: LiveMatch;
  id: string;
}

/** Once a match is won: the step up or down the ladder that the pair's last games call for. */
export function NextStep(props: Props) {
  return useStore(props.match.state).score.winner !== null && <StepOffer {...props} />;
}

function StepOffer({ match, id }: Props) {
  const state = useStore(match.state);
  const { names, coached } = state;
  const rules = state.rules as HouseRules;
  const pair = pairIn(state, useStore(settings), useStore(playerStore));
  const earlier = useEarlierGames(idOf(pair[0]), idOf(pair[1]), id);
  const seat = earlier ? learnerIn(state, pair) : null;
  const step =
    seat === null ? null : nextStep(gamesOf(state, earlier?.value ?? [], seat), coached[seat]);

  const isLearning = coached.includes(true) || rungTitle(rules, names) !== 'Level';
  // In an evening the next pair is waiting to be called.
  const afterword =
    seat === null || !step || !isLearning || state.turn
      ? null
      : `${step.way === 'up' ? `${names[seat]} is ready for a step up` : 'There is a fairer game'}. It's on the screen.`;
  useEffect(
    () => (afterword ? match.timekeeper.asides.sayLast(afterword) : undefined),
    [match, afterword],
  );

  if (seat === null || !step) return null;
  const next = onRung(rules, rungFor(step.rung, seat));
  const taken = moreHelp(rungBetween(pair), rungIn(next)) === 0;
  const winner = names[step.way === 'up' ? seat : 1 - seat];
  const how = step.twice ? 'the last two games' : `by ${cardCount(step.margin)}`;
  return (
    <section
      aria-label="The next step"
      className="relative flex flex-wrap items-center justify-center gap-x-3 gap-y-2 rounded-2xl bg-surface px-3 py-2"
    >
      <p role="status" className="min-w-0 flex-1 basis-44 wrap-anywhere max-lg:text-sm">
        <b>{taken ? 'From the next game:' : `${winner} won ${how}. Try this:`}</b>{' '}
        {rungRule(next, names)}
      </p>
      <Button
        icon={taken ? 'undo' : 'ladder'}
        onClick={() => giveRung(state, seat, taken ? rungFor(rungIn(rules), seat) : step.rung)}
      >
        {taken ? 'Not yet' : `Step ${step.way}`}
      </Button>
      <Unseen key={`${taken}`} />
    </section>
  );
}
