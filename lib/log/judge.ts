import type { Card } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import { RACE_MS, settleRace } from '../games/race';
import { customsOf, gameOf, goesOn, verdictOn } from '../games/rules';
import type { Basis, CardCall, CardReason, PauseCall } from './calls';
import { LANDING, READING } from './doubts';

export type LaidCard = Pick<
  CardCall,
  'card' | 'alternatives' | 'touchedAt' | 'evidence' | 'landing'
>;
export type Judgement = Pick<CardCall, 'type' | 'reason' | 'basis' | 'on' | 'marginMs'>;
type Ruling = [CardCall['type'], CardReason, Basis];

const sameSeatChance = (a: { seats: number[] }, b: { seats: number[] }): number =>
  a.seats.reduce((sum, chance, seat) => sum + chance * (b.seats[seat] ?? 0), 0);

const query = (reason: CardReason): Ruling => ['query', reason, 'unknown'];
const isSure = (laid: LaidCard): boolean => laid.evidence.confidence >= READING.sure;

/** The other cards that it could still be. Misreadings are about as common as fouls. */
const rivals = (laid: LaidCard): Card[] =>
  laid.evidence.confidence >= READING.beyondDoubt ? [] : laid.alternatives;

/** Among many seats it is enough to know the two neighbours that it came from. */
function armWasSeen({ evidence: { seats } }: LaidCard): boolean {
  const [first, second] = seats.toSorted((a, b) => b - a);
  return first >= READING.namedSeat || (seats.length > 2 && first + second >= 1 - LANDING.doubt);
}

/** Whether a card laid on `pile` comes after the one that emptied a hand. */
export const isLate = (pile: readonly CardCall[], pause?: PauseCall | null): boolean =>
  !!pause && pile.some(({ id }) => id === pause.of);

/** Rules on a card laid on `pile` (bottom card first). The reading is taken as it is. */
export function judgeCard(
  laid: LaidCard,
  pile: readonly CardCall[],
  rules: Rules,
  pause?: PauseCall | null,
): Judgement {
  const beneath = pile.at(-1);
  const { flips } = gameOf(rules);
  if (!beneath) return { type: 'flip', reason: flips.first, basis: 'seen', on: null };
  const on = beneath.card;
  if (laid.evidence.flipChance > 0.5) {
    const basis = laid.evidence.flipChance > 1 - LANDING.doubt ? 'seen' : 'deduced';
    return { type: 'flip', reason: flips.later, basis, on };
  }
  if (isLate(pile, pause)) return { type: 'beaten', reason: 'too-late', basis: 'deduced', on };
  const [type, reason, basis] = ruleOnPlay(laid, beneath, pile.at(-2), rules);
  const marginMs = Math.max(0, Math.round(laid.touchedAt - beneath.touchedAt));
  const raced =
    beneath.type !== 'flip' &&
    marginMs <= RACE_MS &&
    sameSeatChance(laid.evidence, beneath.evidence) < 0.5;
  return { type, reason, basis, on, ...(raced && { marginMs }) };
}

function ruleOnPlay(
  laid: LaidCard,
  beneath: CardCall,
  former: CardCall | undefined,
  rules: Rules,
): Ruling {
  const { card, evidence } = laid;
  if (!card) return query('unread');
  if (!beneath.card) return ['play', 'picked-up', 'unknown'];
  const verdict = verdictOn(card, beneath.card, rules);
  const marginMs = laid.touchedAt - beneath.touchedAt;
  const { run } = customsOf(rules);

  if (verdict.legal) {
    const togetherMs = isSure(beneath) ? LANDING.togetherMs : LANDING.togetherUnsureMs;
    const together =
      run === 1 && evidence.sameTrip && beneath.type !== 'flip' && marginMs <= togetherMs;
    const oneHand = sameSeatChance(laid.evidence, beneath.evidence);
    // Two cards of one hand can each seem as likely to be the neighbour's.
    if (!together || oneHand < (evidence.seats.length > 2 ? LANDING.otherHand : 0.5)) {
      return ['play', verdict.reason, evidence.outOfSight ? 'deduced' : 'seen'];
    }
    return isSure(laid) && isSure(beneath) && oneHand > 1 - LANDING.doubt && evidence.unseen === 0
      ? ['foul', 'two-at-once', 'seen']
      : query('maybe-two-at-once');
  }

  if (evidence.outOfSight) return query('out-of-sight');
  const race = former && ruleOnRace(laid, beneath, former.card, rules);
  if (race) return race;
  // One unseen legal card leaves a gap of 0 or 2, and each further one widens it by one.
  if (evidence.unseen > 0 && verdict.gap <= evidence.unseen + 1)
    return run > 1 ? ['play', 'run', 'deduced'] : query('unseen-card');
  if (run > 1 && verdict.gap <= run && laid.landing !== undefined) return query('unseen-card');
  if (!isSure(laid) || rivals(laid).some((rival) => goesOn(rival, beneath.card, rules))) {
    return query('unsure-card');
  }
  const couldBe = (rival: Card): boolean =>
    goesOn(card, rival, rules) && (beneath.type !== 'play' || goesOn(rival, beneath.on, rules));
  if (!isSure(beneath) || rivals(beneath).some(couldBe)) return query('unsure-beneath');
  if (evidence.flipChance >= LANDING.doubt) return query('flip-or-play');
  if (!armWasSeen(laid)) return query('unsure-player');
  // Taking back a card that hid an unseen one looks like laying that one.
  if (beneath.evidence.unseen > 0 && goesOn(card, beneath.on, rules))
    return query('maybe-taken-back');
  // One wrong call must not breed a second. Without a camera there is no such doubt.
  if (beneath.type !== 'play' && beneath.type !== 'flip' && beneath.landing !== undefined) {
    if (goesOn(card, former?.card, rules)) return query('maybe-taken-back');
    if (former?.card && verdictOn(card, former.card, rules).gap <= 2)
      return query('unsure-beneath');
  }
  return ['foul', verdict.reason, 'seen'];
}

function ruleOnRace(
  laid: LaidCard,
  beneath: CardCall,
  formerTop: Card | null,
  rules: Rules,
): Ruling | null {
  const [upper, lower] = [laid.card, beneath.card];
  if (!upper || !lower) return null;
  const marginMs = laid.touchedAt - beneath.touchedAt;
  const oneHand = beneath.type === 'flip' ? 0.5 : sameSeatChance(laid.evidence, beneath.evidence);
  const race = { upper, lower, marginMs, sameSeat: oneHand >= 0.5 };
  const legal = (card: Card, top: Card): boolean => goesOn(card, top, rules);
  if (formerTop && settleRace({ ...race, formerTop }, legal) === 'beaten') {
    const read = Math.min(laid.evidence.confidence, beneath.evidence.confidence) >= READING.fair;
    return read ? ['beaten', 'lost-race', 'seen'] : query('maybe-race');
  }
  // Near the limits, or with the former top in doubt, it may have been a race all the same.
  const crowded = gameOf(rules).piles === 1;
  const formerInDoubt =
    beneath.type === 'query' ||
    beneath.reason === 'picked-up' ||
    (crowded && beneath.evidence.unseen > 0);
  const fitted =
    goesOn(upper, formerTop, rules) || (formerInDoubt && verdictOn(upper, lower, rules).gap <= 2);
  const tooQuickForOne = marginMs <= LANDING.togetherMs && !laid.evidence.sameTrip;
  // When all play on one pile, two neighbours' arms can pass for one.
  const twoHands = oneHand <= 1 - LANDING.doubt || tooQuickForOne || crowded;
  return fitted && twoHands && marginMs <= RACE_MS + LANDING.raceSlackMs
    ? query('maybe-race')
    : null;
}
