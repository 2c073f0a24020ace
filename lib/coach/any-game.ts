import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import { aRank } from '../games/card-names';
import type { Card } from '../games/cards';
import { hexalCardName, type HexalCard, type Round, type ValueNames } from '../games/hexal';
import { act, viewOf, type Game } from '../games/speed';
import { explainPlay, takesWords, type Answer } from './explanations';
import { explainMatch, needWords, withArticle } from './hexal/explanations';
import { hasNoMatch, hexalHint, judgeHexalMove } from './hexal/moves';
import { hintFor, judgeMove, LEARNER, type Hint, type Move } from './moves';
import { theRank } from './ranks';

/** A game on the screen, with every card known. */
export type AnyGame = Game | Round;

/** `after` is there when the move is allowed. */
export type AnyRuling = Answer & { after?: AnyGame };

export const isRound = (game: AnyGame): game is Round => isHexal(game.rules);

/** The face-down cards that a seat draws from. */
export const drawPileOf = (game: AnyGame, seat: number): readonly AnyCard[] =>
  (isRound(game) ? game.stacks : game.drawPiles)[seat];

export const cardsLeftTo = (game: AnyGame, seat: number): number =>
  game.hands[seat].length + drawPileOf(game, seat).length;

/** The seat has nothing to play and nothing to draw, as its player would tell you. */
export const isStuck = (game: AnyGame, seat: number): boolean =>
  isRound(game)
    ? hasNoMatch(game, seat)
    : game.faceDown.length === 0 && hintFor(viewOf(game, seat)).move.type === 'stuck';

export const hintAt = (game: AnyGame): Hint<AnyCard> =>
  isRound(game) ? hexalHint(game) : hintFor(viewOf(game, LEARNER));

/** A card in the move must be one from this game's table. */
export function tryMove(game: AnyGame, move: Move<AnyCard>): AnyRuling {
  if (isRound(game)) return judgeHexalMove(game, move as Move<HexalCard>);
  const { action, ...answer } = judgeMove(game, move as Move);
  return action ? { ...answer, after: act(game, action) } : answer;
}

export const afterHint = <G extends AnyGame>(game: G): G =>
  (tryMove(game, hintAt(game).move).after as G | undefined) ?? game;

/** How the coach speaks of one game's cards. */
export interface CardTalk<C = AnyCard> {
  /** "a seven" */
  a(card: C): string;
  /** "the seven" */
  the(card: C): string;
  /** What would fit this card. */
  takes(top: C): string;
  /** `tops` are all the piles in play. */
  explain(card: C, top: C, tops: C[]): Answer;
}

/** `values` are what the Hexal deck in use calls its colours and shapes. */
export function talkOf(rules: AnyRules, values?: ValueNames): CardTalk {
  if (isHexal(rules)) {
    return {
      a: (card) => withArticle(hexalCardName(card, values)),
      the: (card) => `the ${hexalCardName(card, values)}`,
      takes: (target) => needWords(target, values),
      explain: (card, target) => explainMatch(card, target, values),
    } satisfies CardTalk<HexalCard>;
  }
  return {
    a: aRank,
    the: theRank,
    takes: (top) => takesWords(top, rules),
    explain: (card, top, tops) => explainPlay(card, top, rules, tops),
  } satisfies CardTalk<Card>;
}
