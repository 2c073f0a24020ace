import type { AnyCard } from '../games/any-game';
import { aRank, cardName, rankName } from '../games/card-names';
import type { Card } from '../games/cards';
import { hexalCardName, OUR_NAMES, type ValueNames } from '../games/hexal/card-names';
import { isHexalCard, type HexalCard } from '../games/hexal/cards';
import type { Outcome } from '../games/speed/outcome';
import type { LossCause } from './log';
import type { Call, CardCall, CardReason, Prompt, TakeBackCall } from './calls';
import { hexalCardWords, pauseWords } from './hexal/words';
import { capital, seatName, takeBackWords, takeItBack, type Names } from './phrases';

export { capital, seatName, type Names };

export const pileName = (pile: number): string =>
  ['the left pile', 'the right pile'][pile] ?? `pile ${pile + 1}`;

export const LOSS_WORDS: Record<LossCause, string> = {
  'frames-stopped': "The picture stopped. I can't see the table.",
  'camera-moved': "The camera moved. I'm finding the table again.",
  'too-dark': "It's too dark to see the cards.",
  'view-blocked': 'Something is in the way of the table.',
  flicker: 'The light is flickering. Try another lamp.',
  shaking: 'The camera is shaking. Prop it on something firm.',
  glare: "There's glare on the cards. Move the lamp or the camera.",
  unreadable: "I can't make out the cards. Bring the camera nearer, or more overhead.",
  'no-sense': "I can't follow these cards. Check the game and the house rules.",
  paused: 'Paused.',
};

/** The rule behind a card call, or what stood in the way of one. */
export const REASON_WORDS: Record<CardReason, string> = {
  opening: 'The game starts by turning the centre cards.',
  'side-pile': 'A flip is never judged and belongs to nobody.',
  target: 'A turned target is never judged and belongs to nobody.',
  'same-colour': "It shares the target's colour.",
  'same-shape': "It shares the target's shape.",
  'same-number': "It shares the target's number.",
  'no-match': "A card must share the target's colour, shape or number.",
  'too-late': 'It was laid after a hand had emptied, so it goes back. No foul.',
  'one-up': 'It is one rank above the top card.',
  'one-down': 'It is one rank below the top card.',
  wraps: 'Ranks form a ring: king and ace are neighbours.',
  'equal-allowed': 'The house rules allow an equal rank.',
  'picked-up': "The card beneath wasn't read, so this one can't be judged.",
  'same-rank': 'An equal rank is illegal.',
  'not-adjacent': 'It is more than one rank away from the top card.',
  'two-at-once': 'Cards go down one at a time, even in a run.',
  'lost-race': 'It fitted the former top, but the other card got there first. No foul.',
  unread: "A card landed, but it couldn't be read.",
  'unsure-card': "It doesn't seem to fit, but it wasn't read clearly.",
  'unsure-beneath': "It doesn't seem to fit, but the card beneath wasn't read clearly.",
  'unsure-player': "It doesn't fit, but nobody was seen to lay it.",
  'unseen-card': "It doesn't fit, but another card may have landed unseen beneath it.",
  'out-of-sight': "It landed while the table couldn't be seen.",
  'flip-or-play': "It doesn't fit, but it may have been a flip.",
  'maybe-race': "It doesn't fit, but it may only have lost a race.",
  'maybe-two-at-once': 'It may have gone down together with the card beneath.',
  'maybe-taken-back': 'It fits if the card beneath was taken back unseen.',
  overruled: 'The players overruled the referee.',
};

export function outcomeWords(outcome: Outcome, names: Names = []): string {
  if (outcome.type === 'win') {
    const how = outcome.reason === 'fewer-cards' ? ' with fewer cards left' : '';
    return `${seatName(outcome.seat, names)} wins${how}!`;
  }
  return outcome.reason === 'dead-heat' ? "Too close to call. It's a draw." : "It's a draw.";
}

/** A pile holds the cards of one deck, so either card of a call tells the game. */
function isOfHexal(
  call: CardCall<AnyCard> | TakeBackCall<AnyCard>,
): call is CardCall<HexalCard> | TakeBackCall<HexalCard> {
  const known = call.card ?? ('on' in call ? call.on : null);
  return call.reason === 'target' || (known !== null && isHexalCard(known));
}

/** What the referee says, and shows, for a call. `values` are a Hexal deck's own names. */
export function callWords(
  call: Call<AnyCard>,
  names: Names = [],
  values: ValueNames = OUR_NAMES,
): string {
  switch (call.type) {
    case 'win':
    case 'draw':
      return call.type === 'draw' && call.provisional
        ? "No flips left. If you're both stuck, it's a draw."
        : outcomeWords(call, names);
    case 'pause':
      return pauseWords(call, names);
    case 'stall':
      if (call.reason === 'new-target')
        return 'All stuck? Move the pile aside and turn a new target.';
      if (call.reason === 'reshuffle') return 'Both stuck? Shuffle the centre piles and deal them.';
      return `${call.reason === 'proved' ? 'Nobody can play.' : 'Both stuck?'} Three, two, one, flip.`;
    case 'flip-other':
      return `Flip onto ${pileName(call.pile)} too.`;
    case 'reminder':
      return reminderWords(call, names, values);
    case 'question': {
      const [likeliest] = call.likely;
      return likeliest?.type === 'win' && likeliest.reason === 'out'
        ? `${seatName(likeliest.seat, names)}, are you out? Tap to say.`
        : "I'm not sure of the result. Tap to say.";
    }
    default:
      return isOfHexal(call)
        ? hexalCardWords(call, names, values)
        : cardWords(call as CardCall<Card> | TakeBackCall<Card>, names);
  }
}

export const JOINED_WORDS =
  "I've joined midway. I'll check the cards, but I don't know the counts.";

function reminderWords(
  call: Prompt<AnyCard> & { type: 'reminder' },
  names: Names,
  values: ValueNames,
): string {
  if (call.reason === 'five-cards')
    return `${seatName(call.seat, names)}, remember: five cards in hand at most.`;
  if (call.reason === 'pile-covered') return "I can't see a pile. Please move your hand.";
  const { card, pile, seat } = call;
  const lies =
    card && isHexalCard(card)
      ? `The ${hexalCardName(card, values)} is still on the pile.`
      : `The ${card ? rankName(card) : 'card'} is still on ${pileName(pile)}.`;
  return `${lies} ${takeItBack(seat, names)}`;
}

function cardWords(call: CardCall | TakeBackCall, names: Names): string {
  if (call.type === 'take-back') return takeBackWords(call, rankName, names);
  const { type, reason, card, on, seat, pile } = call;
  if (!card)
    return `I couldn't read ${type === 'flip' ? 'the flip' : 'that card'} on ${pileName(pile)}.`;
  if (type === 'flip') return `Flip: ${cardName(card)}.`;
  const pickUp = `Picking up from the ${rankName(card)}.`;
  if (reason === 'picked-up') return pickUp;
  if (reason === 'out-of-sight') return `I lost sight of ${pileName(pile)}. ${pickUp}`;
  if (reason === 'unseen-card') return `I may have missed a card. ${pickUp}`;

  const cards = capital(rankName(card)) + (on ? ` on ${aRank(on)}` : '');
  const takeBack = takeItBack(seat, names);
  if (type === 'play') return `${cards}.`;
  if (type === 'beaten') return `The ${rankName(card)} was beaten to it. ${takeBack}`;
  if (type === 'foul') return `${reason === 'two-at-once' ? 'One at a time' : cards}. ${takeBack}`;
  if (reason === 'maybe-two-at-once') return 'Was that two cards at once?';
  if (reason === 'flip-or-play') return `${cards}. Was that a flip?`;
  return `${cards}? Check ${pileName(pile)}.`;
}
