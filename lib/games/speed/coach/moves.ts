import type { Card } from '../../../decks/deck';
import { allOf, inWords } from '../../../log/phrases';
import { LEARNER, note, right, wrong, type Hint, type Move, type Ruling } from '../../replies';
import { pileName } from '../words';
import {
  act,
  bestTrip,
  canRefill,
  flipsLeft,
  isStalled,
  legalPlays,
  maySlap,
  refusalOf,
  REFUSALS,
  topsOf,
  viewOf,
  type PlayerView,
  type SpeedAction,
  type SpeedPosition,
} from '..';
import { explainPlay, takesWords } from './explanations';
import { theRank } from './ranks';
import { fullHandWords } from './rulebook';

export const SLAP_NOW = 'No cards left. Slap the piles!';
const ONE_AT_A_TIME = wrong('two-at-once', 'One card at a time, even in a run.');

/** A good next move, from what the player can see. */
export function hintFor(view: PlayerView): Hint {
  const { tops, canRefill } = view;
  if (view.maySlap) return { move: { type: 'slap' }, words: SLAP_NOW };
  const trip = bestTrip(view);
  if (trip) {
    const { run, ...play } = trip;
    const where = tops.length > 1 ? pileName(play.pile) : 'the pile';
    const more = run ? ` Send ${allOf(run.map(theRank))} with it!` : '';
    const words = `Put ${theRank(play.card)} on ${where}.${more}`;
    return { move: { type: 'play', ...play }, words };
  }
  if (tops.includes(null)) return { move: { type: 'stuck' }, words: 'Flip the middle cards.' };
  if (canRefill) return { move: { type: 'refill' }, words: 'Take a card from your draw pile.' };
  return { move: { type: 'stuck' }, words: 'Nothing fits. Tap “I’m stuck”.' };
}

export const speedHint = (game: SpeedPosition): Hint => hintFor(viewOf(game, LEARNER));

export function judgeMove(game: SpeedPosition, move: Move): Ruling<SpeedPosition> {
  if (game.outcome) return note(REFUSALS['game-over']);
  if (move.type === 'slap') return judgeSlap(game);
  if (maySlap(game, LEARNER)) return note(SLAP_NOW);
  if (move.type === 'play-together') return ONE_AT_A_TIME;
  if (move.type === 'stuck') return judgeStuck(game);
  if (move.type === 'play' && move.run)
    return game.rules.runs ? judgeRun(game, [move.card, ...move.run], move.pile) : ONE_AT_A_TIME;

  const action: SpeedAction = {
    ...(move.type === 'play' ? move : { type: 'refill' }),
    seat: LEARNER,
  };
  const refusal = refusalOf(game, action);
  if (refusal === 'hand-full') {
    return wrong('sixth-card', `${fullHandWords(game.rules)} Play one before you draw.`);
  }
  if (refusal === 'not-started') return note('Wait for the flip.');
  if (refusal) return note(REFUSALS[refusal]);

  const [tops, after] = [topsOf(game), act(game, action)];
  const top = move.type === 'play' && tops[move.pile];
  if (!top) return { ...right(`Now you hold ${after.hands[LEARNER].length}.`), after };
  const answer = explainPlay(move.card, top, game.rules, tops);
  return answer.mood === 'right' ? { ...answer, after } : answer;
}

/** A run goes down whole or not at all. */
function judgeRun(game: SpeedPosition, cards: Card[], pile: number): Ruling<SpeedPosition> {
  let after = game;
  for (const card of cards) {
    const ruling = judgeMove(after, { type: 'play', card, pile });
    if (!ruling.after) return ruling;
    after = ruling.after;
  }
  return { ...right(`A run of ${inWords(cards.length)}, in one trip!`), after };
}

function judgeSlap(game: SpeedPosition): Ruling<SpeedPosition> {
  if (!maySlap(game, LEARNER)) return wrong('ending', 'Not yet! Slap after your last card.');
  return { ...right('Slap!'), after: act(game, { type: 'slap', seat: LEARNER }) };
}

function judgeStuck(game: SpeedPosition): Ruling<SpeedPosition> {
  const flipped = (words: string) => ({ ...right(words), after: act(game, { type: 'flip' }) });
  if (game.faceDown.length > 0) return flipped('Off you go!');
  const { hand, tops, rules } = viewOf(game, LEARNER);
  const [play] = legalPlays(hand, tops, rules);
  const top = play && tops[play.pile];
  if (top) return wrong('early-flip', `Look again! ${takesWords(top, rules)}`);
  if (canRefill(game, LEARNER)) {
    return wrong('forgot-refill', 'Draw first! A new card might fit.');
  }
  if (!isStalled(game)) return note('You both have to be stuck. Keep watching the piles.');
  if (flipsLeft(game) > 0) {
    const piles = game.sidePiles.every(({ length }) => length > 0) ? 'each' : 'one';
    return flipped(`You were both stuck, so ${piles} pile gets a new card.`);
  }
  const after = act(game, { type: 'last-stall' });
  return { ...right(afterLastStall(after)), after };
}

/** What the last stall came to in this very game. */
function afterLastStall({ outcome, rules }: SpeedPosition): string {
  const reused = rules.lastStall === 'reshuffle' ? 'shuffled' : 'turned over';
  if (!outcome) return `Nothing to flip, so the middle cards are ${reused}.`;
  if (outcome.type === 'win') return 'Both stuck, so fewer cards wins.';
  return {
    draw: 'Both stuck, with nothing to flip. It’s a draw!',
    reshuffle: 'Both stuck, and no middle card would help, so it’s a draw!',
    'turn-over': 'Both stuck, and no middle card would help, so it’s a draw!',
    'fewer-cards': 'Both stuck, and level on cards, so it’s a draw!',
  }[rules.lastStall];
}
