import type { Card } from '../games/cards';
import type { HouseRules } from '../games/speed/house-rules';
import { RACE_MS, fits, judgePlay, judgeRace, rankGap } from '../games/speed/legality';
import type { Basis, CardCall, CardReason } from './calls';
import { LANDING, READING } from './tuning';

export type LaidCard = Pick<CardCall, 'card' | 'alternatives' | 'touchedAt' | 'evidence'>;
export type Judgement = Pick<CardCall, 'type' | 'reason' | 'basis' | 'on' | 'marginMs'>;
type Ruling = [CardCall['type'], CardReason, Basis];

const query = (reason: CardReason): Ruling => ['query', reason, 'unknown'];
const isSure = (laid: LaidCard): boolean => laid.evidence.confidence >= READING.sure;

/** The other cards that it could still be. Misreadings are about as common as fouls. */
const rivals = (laid: LaidCard): Card[] =>
  laid.evidence.confidence >= READING.beyondDoubt ? [] : laid.alternatives;

const sameSeatChance = (a: LaidCard, b: LaidCard): number =>
  a.evidence.seats.reduce((sum, chance, seat) => sum + chance * (b.evidence.seats[seat] ?? 0), 0);

/** Rules on a card laid on `pile` (bottom card first). The reading is taken as it is. */
export function judgeCard(laid: LaidCard, pile: readonly CardCall[], rules: HouseRules): Judgement {
  const beneath = pile.at(-1);
  if (!beneath) return { type: 'flip', reason: 'opening', basis: 'seen', on: null };
  const on = beneath.card;
  if (laid.evidence.flipChance > 0.5) {
    const basis = laid.evidence.flipChance > 1 - LANDING.doubt ? 'seen' : 'deduced';
    return { type: 'flip', reason: 'side-pile', basis, on };
  }
  const [type, reason, basis] = ruleOnPlay(laid, beneath, pile.at(-2), rules);
  const marginMs = Math.max(0, Math.round(laid.touchedAt - beneath.touchedAt));
  const raced =
    beneath.type !== 'flip' && marginMs <= RACE_MS && sameSeatChance(laid, beneath) < 0.5;
  return { type, reason, basis, on, ...(raced && { marginMs }) };
}

function ruleOnPlay(
  laid: LaidCard,
  beneath: CardCall,
  former: CardCall | undefined,
  rules: HouseRules,
): Ruling {
  const { card, evidence } = laid;
  if (!card) return query('unread');
  if (!beneath.card) return ['play', 'picked-up', 'unknown'];
  const verdict = judgePlay(card, beneath.card, rules);
  const marginMs = laid.touchedAt - beneath.touchedAt;

  if (verdict.legal) {
    const together = evidence.sameTrip && beneath.type !== 'flip' && marginMs <= LANDING.togetherMs;
    const oneHand = sameSeatChance(laid, beneath);
    if (!together || oneHand < 0.5) {
      return ['play', verdict.reason, evidence.outOfSight ? 'deduced' : 'seen'];
    }
    return isSure(laid) && isSure(beneath) && oneHand > 1 - LANDING.doubt
      ? ['foul', 'two-at-once', 'seen']
      : query('maybe-two-at-once');
  }

  if (evidence.outOfSight) return query('out-of-sight');
  const race = former && ruleOnRace(laid, beneath, former.card, rules);
  if (race) return race;
  // One unseen legal card leaves a gap of 0 or 2, and each further one widens it by one.
  if (evidence.unseen > 0 && verdict.gap <= evidence.unseen + 1) return query('unseen-card');
  if (!isSure(laid) || rivals(laid).some((rival) => fits(rival, beneath.card, rules))) {
    return query('unsure-card');
  }
  const couldBe = (rival: Card): boolean =>
    fits(card, rival, rules) && (beneath.type !== 'play' || fits(rival, beneath.on, rules));
  if (!isSure(beneath) || rivals(beneath).some(couldBe)) return query('unsure-beneath');
  if (evidence.flipChance >= LANDING.doubt) return query('flip-or-play');
  if (Math.max(...evidence.seats) < READING.namedSeat) return query('unsure-player');
  // One wrong call must not breed a second. Without a camera there is no such doubt.
  if (beneath.type !== 'play' && beneath.type !== 'flip' && beneath.landing !== undefined) {
    if (fits(card, former?.card, rules)) return query('maybe-taken-back');
    if (former?.card && rankGap(card, former.card) <= 2) return query('unsure-beneath');
  }
  return ['foul', verdict.reason, 'seen'];
}

function ruleOnRace(
  laid: LaidCard,
  beneath: CardCall,
  formerTop: Card | null,
  rules: HouseRules,
): Ruling | null {
  const [upper, lower] = [laid.card, beneath.card];
  if (!upper || !lower) return null;
  const marginMs = laid.touchedAt - beneath.touchedAt;
  const oneHand = beneath.type === 'flip' ? 0.5 : sameSeatChance(laid, beneath);
  const race = { upper, lower, marginMs, sameSeat: oneHand >= 0.5 };
  if (formerTop && judgeRace({ ...race, formerTop }, rules) === 'beaten') {
    const read = Math.min(laid.evidence.confidence, beneath.evidence.confidence) >= READING.fair;
    return read ? ['beaten', 'lost-race', 'seen'] : query('maybe-race');
  }
  // Near the limits, or with the former top in doubt, it may have been a race all the same.
  const formerInDoubt = beneath.type === 'query' || beneath.reason === 'picked-up';
  const fitted = fits(upper, formerTop, rules) || (formerInDoubt && rankGap(upper, lower) <= 2);
  const tooQuickForOne = marginMs <= LANDING.togetherMs && !laid.evidence.sameTrip;
  const twoHands = oneHand <= 1 - LANDING.doubt || tooQuickForOne;
  return fitted && twoHands && marginMs <= RACE_MS + LANDING.raceSlackMs
    ? query('maybe-race')
    : null;
}
