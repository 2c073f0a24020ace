import { hexalCardName, valueName, type ValueNames } from '../../games/hexal/card-names';
import { sharedAttributes, type HexalCard } from '../../games/hexal/cards';
import type { CardCall, PauseCall, TakeBackCall } from '../calls';
import { capital, seatName, takeBackWords, takeItBack, type Names } from '../phrases';
import { READING } from '../doubts';

export const emptyHandWords = ({ seat }: PauseCall, names: Names): string =>
  `Hexal! ${seat === null ? 'A' : `${seatName(seat, names)}'s`} hand is empty.`;

export function pauseWords(pause: PauseCall, names: Names): string {
  const { draws } = pause;
  const drawing = draws.flatMap((cards, i) =>
    cards > 0 ? `${seatName(i, names)} draws ${cards}` : [],
  );
  return `${emptyHandWords(pause, names)}${drawing.length > 0 ? ` ${drawing.join(', ')}.` : ''}`;
}

export function hexalCardWords(
  call: CardCall<HexalCard> | TakeBackCall<HexalCard>,
  names: Names,
  values: ValueNames,
): string {
  const nameOf = (card: HexalCard): string => hexalCardName(card, values);
  if (call.type === 'take-back') return takeBackWords(call, nameOf, names);
  const { type, reason, card, on, seat, evidence } = call;
  // Better to name nobody than the neighbour.
  const sure = seat !== null && evidence.seats[seat] >= READING.accusedSeat;
  const takeBack = takeItBack(sure ? seat : null, names);
  if (reason === 'too-late') return `Too late, a hand is empty. ${takeBack}`;
  if (!card) return `I couldn't read ${type === 'flip' ? 'the target' : 'that card'}.`;
  if (type === 'flip') return `Target: ${nameOf(card)}.`;
  const pickUp = `Picking up from the ${nameOf(card)}.`;
  if (reason === 'picked-up') return pickUp;
  if (reason === 'out-of-sight') return `I lost sight of the pile. ${pickUp}`;
  if (reason === 'unseen-card') return `I may have missed a card. ${pickUp}`;

  const shared = on ? sharedAttributes(card, on).map((part) => valueName(card, part, values)) : [];
  const named = capital(nameOf(card));
  if (type === 'play') return `${shared.length > 0 ? capital(shared.join(', ')) : named}.`;
  if (type === 'beaten') return `The ${nameOf(card)} was beaten to it. ${takeBack}`;
  if (reason === 'two-at-once') return `One at a time. ${takeBack}`;
  if (type === 'foul')
    return `${named}${reason === 'no-match' ? ' matches nothing' : ''}. ${takeBack}`;
  if (reason === 'maybe-two-at-once') return 'Was that two cards at once?';
  if (reason === 'flip-or-play') return `${named}. Was that a new target?`;
  return `${named}? Check that it matches.`;
}
