import type { Outcome } from '../games/outcome';
import { gameOf } from '../games/rules';
import type { Call, CardReason, Prompt } from './calls';
import { seatName, type Names } from './phrases';
import type { Scoresheet } from './scoresheet';
import type { Terms } from './terms';

export type Question = Prompt & { type: 'question' };

const ABOUT_BENEATH: CardReason[] = ['unseen-card', 'unsure-beneath'];
const ABOUT_A_FOUL: CardReason[] = [
  ...ABOUT_BENEATH,
  'unsure-card',
  'unsure-player',
  'flip-or-play',
  'maybe-two-at-once',
];

/** A query that is answered by showing the card beneath. */
export const asksWhatLayBeneath = ({ type, reason }: Call): boolean =>
  type === 'query' && ABOUT_BENEATH.includes(reason);

/** A query that is answered by taking the card back. */
export const asksIfFoul = ({ type, reason }: Call): boolean =>
  type === 'query' && ABOUT_A_FOUL.includes(reason);

/**
 * The results that can be claimed, each on the pile of its place in the list. Those past the last
 * pile wait for the question to be asked again. Where there is a pile each, every player has one.
 */
export function claimsOf({ likely }: Question, { cardsLeft, piles }: Scoresheet): Outcome[] {
  const reason = likely.find((outcome) => outcome.type === 'win')?.reason ?? 'out';
  const seats = cardsLeft.length <= piles.length ? [...cardsLeft.keys()] : [];
  const all: Outcome[] = [
    ...likely,
    ...seats.map((seat) => ({ type: 'win' as const, seat, reason })),
  ];
  const seatOf = (outcome: Outcome) => (outcome.type === 'win' ? outcome.seat : null);
  return all.filter((one, i) => all.findIndex((other) => seatOf(other) === seatOf(one)) === i);
}

function claimWords(question: Question, sheet: Scoresheet, names: Names, terms: Terms): string {
  const claims = claimsOf(question, sheet).slice(0, sheet.piles.length);
  const claimed = ({ reason }: Outcome): string =>
    question.reason === 'slap-unseen'
      ? ' did'
      : reason === 'fewer-cards'
        ? ' have fewer cards'
        : "'re out";
  const ways = claims.map((claim, pile) => {
    const top = sheet.tops[pile];
    const card = top ? `the ${terms.name(top)}` : `the top card of ${terms.pile(pile)}`;
    const when =
      claim.type === 'draw'
        ? "If it's a draw"
        : `${seatName(claim.seat, names)}, if you${claimed(claim)}`;
    return pile === 0
      ? `${when}, lay ${card} face down for a second, then turn it up.`
      : `${when}, do that with ${card}.`;
  });
  return `${ways.join(' ')} Or play on.`;
}

/** How the players can answer with the cards: about the end if that is open, or else about `call`. */
export function tableAnswer(
  sheet: Scoresheet,
  call: Call | null,
  names: Names,
  terms: Terms,
): string | null {
  const { result, question } = sheet;
  if (result) {
    if (!result.provisional || gameOf(sheet.rules).layouts.movesAside) return null;
    return `Gather the cards to agree${result.by === 'referee' ? ', or play on' : ''}.`;
  }
  if (sheet.gathered) return `Deal again, and this ${terms.game} counts for nobody.`;
  if (question?.reason === 'slap-unseen' && question.likely.length === 1)
    return 'Slap them now with a flat hand, or gather the cards if you did.';
  if (question) return claimWords(question, sheet, names, terms);
  if (call?.type !== 'query' || call.reason === 'out-of-sight') return null;
  if (asksWhatLayBeneath(call))
    return 'Take it back if it was a foul. If not, play on, or slide it off and back to show me.';
  return `Take it back if it ${call.reason === 'maybe-race' ? 'came second' : 'was a foul'}, or play on.`;
}
