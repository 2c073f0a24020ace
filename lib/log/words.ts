import { GAMES } from '../games/list';
import type { Outcome } from '../games/outcome';
import { gameOf } from '../games/rules';
import { cardsIn } from './calls';
import type { Call, CardCall, CardReason, PauseCall, Prompt, TakeBackCall } from './calls';
import type { LossCause, Mark } from './log';
import { capital, inWords, seatName, type Names } from './phrases';
import type { Terms } from './terms';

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

export const MARK_WORDS: Record<Mark['as'], string> = {
  counted: 'This game counts.',
  friendly: 'This game is a friendly.',
  void: 'This game is void.',
};

const reasonsFor = (verdict: 'legal' | 'illegal'): Record<CardReason, string> =>
  Object.assign({}, ...GAMES.map(({ reasons }) => reasons[verdict]));

/** The rule behind a card call, or what stood in the way of one. */
export const REASON_WORDS: Record<CardReason, string> = {
  opening: 'The game starts by turning the centre cards.',
  'side-pile': 'A flip is never judged and belongs to nobody.',
  target: 'A turned target is never judged and belongs to nobody.',
  ...reasonsFor('legal'),
  run: 'By the house rules, a run may go down in one trip.',
  'picked-up': "The card beneath wasn't read, so this one can't be judged.",
  ...reasonsFor('illegal'),
  'two-at-once': 'Cards go down one at a time, even in a run.',
  'lost-race': 'It fitted the former top, but the other card got there first. No foul.',
  'too-late': 'It was laid after a hand had emptied, so it goes back. No foul.',
  penalty: 'It was laid during the wait after a foul, so it goes back. No foul.',
  'out-of-turn': "It was the other player's turn, so it goes back. No foul.",
  'too-soon': 'It was laid before the wait between cards was over, so it goes back. No foul.',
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

export const emptyHandWords = ({ seat }: PauseCall, names: Names): string =>
  `Hexal! ${seat === null ? 'A' : `${seatName(seat, names)}'s`} hand is empty.`;

function pauseWords(pause: PauseCall, names: Names): string {
  const drawing = pause.draws.flatMap((cards, i) =>
    cards > 0 ? `${seatName(i, names)} draws ${cards}` : [],
  );
  return `${emptyHandWords(pause, names)}${drawing.length > 0 ? ` ${drawing.join(', ')}.` : ''}`;
}

/** What the referee says, and shows, for a call. */
export function callWords(call: Call, names: Names, terms: Terms): string {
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
      if (call.reason === 'turn-over') return 'Both stuck? Turn both centre piles over, and flip.';
      if (call.reason === 'reshuffle') return 'Both stuck? Shuffle the centre piles and deal them.';
      return `${call.reason === 'proved' ? 'Nobody can play.' : 'Both stuck?'} Three, two, one, flip.`;
    case 'flip-other':
      return `Flip onto ${terms.pile(call.pile)} too.`;
    case 'reminder':
      return reminderWords(call, names, terms);
    case 'question': {
      const [likeliest] = call.likely;
      if (call.reason === 'slap-unseen')
        return call.likely.length === 1 && likeliest.type === 'win'
          ? `${seatName(likeliest.seat, names)}, did you slap the piles?`
          : 'Who slapped the piles first?';
      return likeliest?.type === 'win' && likeliest.reason === 'out'
        ? `${seatName(likeliest.seat, names)}, are you out?`
        : "I'm not sure of the result.";
    }
    case 'take-back':
      return takeBackWords(call, names, terms);
    default:
      return cardWords(call, names, terms);
  }
}

export const JOINED_WORDS =
  "I've joined midway. I'll check the cards, but I don't know the counts.";

const takeItBack = (seat: number | null, names: Names): string =>
  seat === null ? 'Take it back.' : `${seatName(seat, names)}, take it back.`;

function takeBackWords({ reason, card, seat }: TakeBackCall, names: Names, terms: Terms): string {
  if (reason !== 'play' && reason !== 'flip') return 'Taken back. Play on.';
  const what = card ? `the ${terms.shortName(card)}` : 'a card';
  return seat === null
    ? `${capital(what)} was taken back.`
    : `${seatName(seat, names)} took back ${what}.`;
}

function reminderWords(call: Prompt & { type: 'reminder' }, names: Names, terms: Terms): string {
  if (call.reason === 'five-cards') {
    const most = inWords(gameOf(terms.rules).handSize(terms.rules));
    return `${seatName(call.seat, names)}, remember: ${most} cards in hand at most.`;
  }
  if (call.reason === 'pile-covered') return "I can't see a pile. Please move your hand.";
  const what = call.card ? terms.shortName(call.card) : 'card';
  return `The ${what} is still on ${terms.pile(call.pile)}. ${takeItBack(call.seat, names)}`;
}

function cardWords(call: CardCall, names: Names, terms: Terms): string {
  const { type, reason, card, seat, pile, evidence } = call;
  const unsure = seat === null || evidence.seats[seat] < terms.accusedSeat;
  const takeBack = takeItBack(unsure ? null : seat, names);
  if (reason === 'too-late') return `Too late, a hand is empty. ${takeBack}`;
  if (reason === 'out-of-turn')
    return `${unsure ? 'One card each' : `It's ${seatName(1 - seat, names)}'s turn`}. ${takeBack}`;
  if (reason === 'too-soon') return `That was before I said go. ${takeBack}`;
  if (reason === 'penalty') return `Too soon after the wrong card. ${takeBack}`;
  if (!card) {
    const where = gameOf(terms.rules).piles > 1 ? ` on ${terms.pile(pile)}` : '';
    return `I couldn't read ${type === 'flip' ? `the ${terms.flip}` : 'that card'}${where}.`;
  }
  if (type === 'flip') return `${capital(terms.flip)}: ${terms.name(card)}.`;
  const pickUp = `Picking up from the ${terms.shortName(card)}.`;
  if (reason === 'picked-up') return pickUp;
  if (reason === 'out-of-sight') return `I lost sight of ${terms.pile(pile)}. ${pickUp}`;
  if (reason === 'unseen-card') return `I may have missed a card. ${pickUp}`;

  if (reason === 'run')
    return `A run of ${inWords(cardsIn(call))}, to the ${terms.shortName(card)}.`;

  const laid = terms.laid({ ...call, card }, terms.values);
  if (type === 'play') return `${laid}.`;
  if (type === 'beaten') return `The ${terms.shortName(card)} was beaten to it. ${takeBack}`;
  if (type === 'foul') return `${reason === 'two-at-once' ? 'One at a time' : laid}. ${takeBack}`;
  if (reason === 'maybe-two-at-once') return 'Was that two cards at once?';
  if (reason === 'flip-or-play') return `${laid}. Was that ${terms.aFlip}?`;
  return `${laid}? ${terms.check(pile)}`;
}
