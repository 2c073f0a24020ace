import { settings } from '@/lib/browser/settings';
import { fairDeal, type RefereedGame } from '@/lib/coach/progress';
import { cardsDealt, HAND_SIZE } from '@/lib/games/speed';
import { playerKey } from '@/lib/matches/match';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';

/** The handicap that the learner's last real games suggest, and a button to deal it. */
export function CloserGame({ name, games }: { name: string; games: RefereedGame[] }) {
  const { rules, names } = useStore(settings);
  const fair = fairDeal(games, rules);
  if (!fair) {
    return (
      <p className="mt-1 text-muted">
        {name
          ? `Finish a refereed game as ${name}, and a fairer deal is suggested here.`
          : 'Say who is learning. Refereed games under that name then count, and a fairer deal is suggested here.'}
      </p>
    );
  }

  const [own, other] = cardsDealt({ ...rules, handicap: fair.handicap });
  const { seat } = games[0];
  const seated = seat === 0 ? [name, fair.rival] : [fair.rival, name];
  const handicap = seat === 0 ? fair.handicap : 0 - fair.handicap;
  const inUse =
    rules.handicap === handicap && seated.every((who, i) => playerKey(who) === playerKey(names[i]));
  return (
    <div className="mt-1 grid justify-items-start gap-3 wrap-anywhere">
      <p className="text-xl font-semibold">
        Deal {own} cards to {name} and {other} to {fair.rival}.
      </p>
      <p className="text-muted">
        That is five each in hand, and draw piles of {own - HAND_SIZE} and {other - HAND_SIZE}. It
        goes by how many cards you each got rid of in your last{' '}
        {fair.games === 1 ? 'game' : `${fair.games} games`} together.
      </p>
      <Button
        icon={inUse ? 'check' : 'cards'}
        aria-disabled={inUse}
        onClick={() => settings.update({ names: seated, rules: { ...rules, handicap } })}
      >
        {inUse ? 'The next game uses this deal' : 'Use this deal'}
      </Button>
    </div>
  );
}
