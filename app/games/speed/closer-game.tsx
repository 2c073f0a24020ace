import { chairsAt, giveHelp, seatPlayer } from '@/lib/browser/session/chosen-table';
import { playerStore } from '@/lib/browser/storage/player-store';
import { rulesIn, settings } from '@/lib/browser/storage/settings';
import type { RefereedGame } from '@/lib/games/course';
import { LEVEL, moreHelp, rungIn } from '@/lib/games/rung';
import { cardsDealt, handSize } from '@/lib/games/speed';
import { fairDeal } from '@/lib/games/speed/coach/fair-deal';
import { SPEED } from '@/lib/games/speed/game';
import { rulesBetween, withRung } from '@/lib/players/chairs';
import { idOf, playerNamed, seatFor, type Seat } from '@/lib/players/players';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';

/** The handicap that the learner's last real games suggest, and a button to deal it. */
export function CloserGame({ learner, games }: { learner: Seat; games: RefereedGame[] | null }) {
  const { name, player } = learner;
  const [chosen, players] = [useStore(settings), useStore(playerStore)];
  const rules = rulesIn(chosen, SPEED);
  if (!games)
    return (
      <p className="mt-1 text-muted">This browser keeps no matches, so real games can’t count.</p>
    );
  const fair = fairDeal(games, rules);
  if (!fair) {
    return (
      <p className="mt-1 text-muted">
        {name
          ? `Finish a refereed game as ${name}, with no turns or waits, and a fairer deal is suggested here.`
          : 'Say who is learning. Their refereed games then count, and a fairer deal is suggested here.'}
      </p>
    );
  }

  const [own, other] = cardsDealt({ ...rules, handicap: fair.handicap });
  const chairs = chairsAt(rules, chosen, players);
  const rival = seatFor(playerNamed(players, fair.rival));
  const place = Math.max(0, chairs.map(idOf).indexOf(idOf(learner)));
  const rung = { ...LEVEL, handicap: place === 0 ? fair.handicap : 0 - fair.handicap };
  const seated = idOf(chairs[place]) === player && idOf(chairs[1 - place]) === idOf(rival);
  const inUse = seated && moreHelp(rungIn(rulesBetween(rules, chairs)), rung) === 0;
  function deal(): void {
    seatPlayer(rules, place, { name, player });
    seatPlayer(rules, 1 - place, rival);
    giveHelp(rules, (at, pair) => withRung(pair, 1, rung)[at]);
  }
  return (
    <div className="mt-1 grid justify-items-start gap-3 wrap-anywhere">
      <p className="text-xl font-semibold">
        Deal {own} cards to {name} and {other} to {fair.rival}.
      </p>
      <p className="text-muted">
        That is {handSize(rules)} each in hand, and draw piles of {own - handSize(rules)} and{' '}
        {other - handSize(rules)}. It goes by how many cards you each got rid of in your last{' '}
        {fair.games === 1 ? 'game' : `${fair.games} games`} together.
      </p>
      <Button icon={inUse ? 'check' : 'cards'} aria-disabled={inUse} onClick={deal}>
        {inUse ? 'The next game uses this deal' : 'Use this deal'}
      </Button>
    </div>
  );
}
