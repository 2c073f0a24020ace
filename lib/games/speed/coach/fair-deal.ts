import type { RefereedGame } from '../../course';
import { rungIn } from '../../rung';
import { cardsDealt, handicapped, type HouseRules } from '..';

const RECENT_GAMES = 5;

export interface FairDeal {
  rival: string;
  /** Cards moved to the learner's share: negative when they should have fewer. */
  handicap: number;
  /** How many games it rests on. */
  games: number;
}

export const isFinished = ({ sheet }: RefereedGame): boolean =>
  !!sheet.result && sheet.mark?.as !== 'void';

/**
 * Shares out the cards as the two players got rid of them in their last few finished games, so
 * that at the same pace both would go out together. `games` come newest first. One that was
 * played in turns or with a wait says nothing of their pace.
 */
export function fairDeal(games: readonly RefereedGame[], rules: HouseRules): FairDeal | null {
  const finished = games.filter((game) => {
    const { turnSeconds, waitSeconds } = rungIn(game.rules as HouseRules);
    return isFinished(game) && !turnSeconds && !waitSeconds;
  });
  const rival = finished.at(0)?.rival;
  const recent = finished.filter((game) => game.rival === rival).slice(0, RECENT_GAMES);
  const played = (own: boolean): number =>
    recent
      .flatMap(({ sheet, seat, rules }) =>
        cardsDealt(rules as HouseRules).flatMap((dealt, i) =>
          (i === seat) === own ? dealt - sheet.cardsLeft[i] : [],
        ),
      )
      .reduce((sum, cards) => sum + cards, 0);
  const [own, other] = [played(true), played(false)];
  if (rival === undefined || own + other === 0) return null;
  const [share] = cardsDealt({ ...rules, handicap: 0 });
  const { handicap } = handicapped(rules, Math.round((share * (own - other)) / (own + other)));
  return { rival, handicap: handicap || 0, games: recent.length };
}
