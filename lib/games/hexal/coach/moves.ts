import { cardCount } from '../../../log/phrases';
import { LEARNER, note, right, wrong, type Hint, type Move, type Ruling } from '../../replies';
import {
  actOnRound,
  choreOf,
  drawsOwed,
  HEXAL_REFUSALS,
  hexalCardName,
  hexalRefusalOf,
  isRoundStalled,
  longestChain,
  playableCards,
  seatView,
  targetOf,
  type Round,
} from '..';
import { explainMatch, needWords } from './explanations';

/** A hand has emptied, and nobody has heard the call yet. */
export const awaitsCall = ({ pause }: Round): boolean => pause?.refilled.length === 0;

/** The round once "Hexal" is heard: every seat but the learner's draws what it is owed. */
export function called(round: Round): Round {
  const others = round.hands.map((_, seat) => seat).filter((seat) => seat !== LEARNER);
  const drawn = others
    .filter((seat) => drawsOwed(round)[seat] > 0)
    .reduce((now, seat) => actOnRound(now, { type: 'refill', seat }), round);
  return { ...drawn, pause: round.pause && { ...round.pause, refilled: others } };
}

/** Play has stopped, or has yet to start, and only a new target is wanting. */
export const targetIsDue = (round: Round): boolean =>
  (round.pile.length === 0 || round.pause !== null) &&
  !awaitsCall(round) &&
  drawsOwed(round)[LEARNER] === 0;

/** The seat has nothing that matches, as its player would tell you. */
export function hasNoMatch(round: Round, seat: number): boolean {
  const { hand, target } = seatView(round, seat);
  return target !== null && playableCards(hand, target).length === 0;
}

/** A good next move, from what the learner can see. */
export function hexalHint(round: Round): Hint {
  const { hand, target, toDraw } = seatView(round, LEARNER);
  if (awaitsCall(round)) return { move: { type: 'call' }, words: 'Call “Hexal!”' };
  if (toDraw > 0) return { move: { type: 'refill' }, words: `Draw ${cardCount(toDraw)}.` };
  if (!target) return { move: { type: 'stuck' }, words: 'Turn a target.' };
  const card = longestChain(hand, target).at(0);
  return card
    ? { move: { type: 'play', card, pile: 0 }, words: `Play the ${hexalCardName(card)}.` }
    : { move: { type: 'stuck' }, words: 'Nothing matches. Tap “I’m stuck”.' };
}

export function judgeHexalMove(round: Round, move: Move): Ruling<Round> {
  if (round.outcome) return note(HEXAL_REFUSALS['round-over']);
  if (move.type === 'call') return judgeCall(round);
  if (awaitsCall(round)) return wrong('forgot-call', 'Your hand is empty. Call “Hexal!” first.');
  if (move.type === 'refill') return judgeDraw(round);
  if (move.type === 'stuck') return judgeStuck(round);
  if (round.pause) return wrong('late-card', 'Play has stopped. Wait for the new target.');
  if (move.type !== 'play') {
    return wrong('hexal-together', 'One card at a time. Each one is the new target.');
  }

  const action = { type: 'play', seat: LEARNER, card: move.card } as const;
  const [target, refusal] = [targetOf(round), hexalRefusalOf(round, action)];
  if (!target) return note('Wait for the target.');
  if (refusal) return note(HEXAL_REFUSALS[refusal]);
  const answer = explainMatch(move.card, target);
  return answer.mood === 'right' ? { ...answer, after: actOnRound(round, action) } : answer;
}

function judgeCall(round: Round): Ruling<Round> {
  if (awaitsCall(round)) return { ...right('Hexal! Everyone stops.'), after: called(round) };
  if (round.pause) return note('Play has stopped already.');
  const held = cardCount(round.hands[LEARNER].length);
  return wrong('early-call', `You still hold ${held}. Call “Hexal!” when your hand is empty.`);
}

function judgeDraw(round: Round): Ruling<Round> {
  const action = { type: 'refill', seat: LEARNER } as const;
  const refusal = hexalRefusalOf(round, action);
  if (refusal === 'not-paused') {
    return wrong('early-draw', 'Nobody draws until somebody calls “Hexal!”');
  }
  if (refusal) return note(HEXAL_REFUSALS[refusal]);
  const after = actOnRound(round, action);
  return { ...right(`Now you hold ${after.hands[LEARNER].length}.`), after };
}

function withNewTarget(round: Round): Round {
  const chore = choreOf(round);
  const after = chore ? actOnRound(round, chore) : round;
  return chore?.type === 'move-aside' ? withNewTarget(after) : after;
}

function judgeStuck(round: Round): Ruling<Round> {
  const turned = (words: string) => ({ ...right(words), after: withNewTarget(round) });
  if (round.pile.length === 0) return turned('Off you go!');
  if (targetIsDue(round)) return turned('The old pile goes aside, and off you go!');
  const { target } = seatView(round, LEARNER);
  if (!target) return wrong('forgot-draw', 'Draw first! Then comes the new target.');
  if (!hasNoMatch(round, LEARNER)) return wrong('missed-match', `Look again! ${needWords(target)}`);
  if (!isRoundStalled(round)) return note('Everyone has to be stuck. Keep watching the target.');
  return turned('Everyone was stuck, so there is a new target. Nobody draws.');
}
