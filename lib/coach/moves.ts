import type { Card } from '../games/cards';
import {
  act,
  canRefill,
  flipsLeft,
  isStalled,
  legalPlays,
  longestRun,
  refusalOf,
  REFUSALS,
  topsOf,
  viewOf,
  type Action,
  type Game,
  type PlayerView,
} from '../games/speed';
import { pileName } from '../log/words';
import { explainPlay, note, right, takesWords, wrong, type Answer } from './explanations';
import { theRank } from './ranks';

/** On screen the learner always has the near seat. */
export const LEARNER = 0;
export const RIVAL = 1;

/** What a learner can try on the screen, allowed or not. */
export type Move<C = Card> =
  | { type: 'play'; card: C; pile: number }
  | { type: 'play-together' }
  | { type: 'refill' }
  /** Asks for a flip or a new target: the opening one, or one to end a stall. */
  | { type: 'stuck' }
  | { type: 'hexal' };

/** `action` is there when the move is allowed. */
export type Ruling = Answer & { action?: Action };

export interface Hint<C = Card> {
  move: Move<C>;
  words: string;
}

/** A good next move, from what the player can see. */
export function hintFor({ hand, tops, rules, canRefill }: PlayerView): Hint {
  const [play] = longestRun(hand, tops, rules);
  if (play) {
    const where = tops.length > 1 ? pileName(play.pile) : 'the pile';
    return { move: { type: 'play', ...play }, words: `Put ${theRank(play.card)} on ${where}.` };
  }
  if (tops.includes(null)) return { move: { type: 'stuck' }, words: 'Flip the middle cards.' };
  if (canRefill) return { move: { type: 'refill' }, words: 'Take a card from your draw pile.' };
  return { move: { type: 'stuck' }, words: 'Nothing fits. Tap “I’m stuck”.' };
}

export function judgeMove(game: Game, move: Move): Ruling {
  if (game.outcome) return note(REFUSALS['game-over']);
  if (move.type === 'play-together')
    return wrong('two-at-once', 'One card at a time, even in a run.');
  if (move.type === 'stuck') return judgeStuck(game);
  if (move.type === 'hexal') return note('Nobody calls “Hexal!” in Speed.');

  const action: Action = { ...move, seat: LEARNER };
  const refusal = refusalOf(game, action);
  if (refusal === 'hand-full') {
    return wrong('sixth-card', 'Five cards is a full hand. Play one before you draw.');
  }
  if (refusal === 'not-started') return note('Wait for the flip.');
  if (refusal) return note(REFUSALS[refusal]);

  const tops = topsOf(game);
  const top = move.type === 'play' && tops[move.pile];
  if (!top) return { ...right(`Now you hold ${game.hands[LEARNER].length + 1}.`), action };
  const answer = explainPlay(move.card, top, game.rules, tops);
  return answer.mood === 'right' ? { ...answer, action } : answer;
}

function judgeStuck(game: Game): Ruling {
  if (game.faceDown.length > 0) return { ...right('Off you go!'), action: { type: 'flip' } };
  const { hand, tops, rules } = viewOf(game, LEARNER);
  const [play] = legalPlays(hand, tops, rules);
  const top = play && tops[play.pile];
  if (top) return wrong('early-flip', `Look again! ${takesWords(top, rules)}`);
  if (canRefill(game, LEARNER)) {
    return wrong('forgot-refill', 'Draw first! A new card might fit.');
  }
  if (!isStalled(game)) return note('You both have to be stuck. Keep watching the piles.');
  return flipsLeft(game) > 0
    ? { ...right('You were both stuck, so each pile gets a new card.'), action: { type: 'flip' } }
    : { ...right(afterLastStall(game)), action: { type: 'last-stall' } };
}

/** What the last stall comes to in this very game. */
function afterLastStall(game: Game): string {
  const { outcome } = act(game, { type: 'last-stall' });
  if (!outcome) return 'Nothing to flip, so the middle cards are shuffled.';
  if (outcome.type === 'win') return 'Both stuck, so fewer cards wins.';
  return {
    draw: 'Both stuck, with nothing to flip. It’s a draw!',
    reshuffle: 'Both stuck, and no middle card would help, so it’s a draw!',
    'fewer-cards': 'Both stuck, and level on cards, so it’s a draw!',
  }[game.rules.lastStall];
}
