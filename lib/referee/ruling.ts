import type { Odds } from '../games/odds';
import { RACE_MS } from '../games/race';
import { customsOf, verdictOn } from '../games/rules';
import type { Verdict } from '../games/verdict';
import type { CardCall, CardReason } from '../log/calls';
import { READING } from '../log/doubts';
import { isLate } from '../log/judge';
import type { Draft } from '../log/log';
import type { Sighting } from '../tracking/sighting';
import type { Deed, DeedKind } from '../tracking/story';
import type { Account } from './accounts';
import type { Book } from './book';
import { brokenHold } from './early-card';
import { NEEDED } from './tuning';

type Call = Draft<CardCall>;
type Ruling = [CardCall['type'], CardReason];

const rounded = (chance: number): number => Math.round(chance * 10_000) / 10_000;

/** The chance that the rules see in this card what the reader does. */
function confidenceIn(card: number, sighting: Sighting, { deck, judged }: Odds): number {
  return deck.reduce(
    (sum, _, other) => sum + (judged(other) === judged(card) ? sighting.chanceOf(other) : 0),
    0,
  );
}

/** The facts of a call, which a later look may amend. */
export function factsOf(
  account: Account,
  sighting: Sighting,
  odds: Odds,
): Pick<Call, 'card' | 'seat' | 'evidence' | 'alternatives'> {
  const total = account.chance();
  const share = (test: (deed: Deed) => unknown): number => rounded(account.chance(test) / total);
  const [card] = account.likeliest((deed) => deed.card);
  const flipChance = share(({ kind }) => kind === 'flip');
  const seats = sighting.seats.map((_, seat) =>
    flipChance > 0.5
      ? rounded(1 / sighting.seats.length)
      : rounded(share((deed) => deed.seat === seat) / (1 - flipChance)),
  );
  const best = Math.max(...seats);
  const [unseen] = account.likeliest((deed) => deed.unseen);
  const names = odds.deck;
  return {
    card: names[card],
    seat: best >= NEEDED.seat ? seats.indexOf(best) : null,
    alternatives: sighting.candidates
      .filter((other) => other !== card && odds.copies?.(other) !== 0)
      .map((other) => names[other]),
    evidence: {
      confidence: rounded(confidenceIn(card, sighting, odds)),
      seats,
      flipChance,
      unseen: Math.min(unseen, odds.deck.length),
      outOfSight: unseen === Infinity,
      sameTrip: share(({ kind }) => kind === 'two-at-once') > 0.5,
    },
  };
}

export interface Hearing {
  account: Account;
  deed: Deed;
  /** The best look at the card, and whether any showed it with no hand on it. */
  sighting: Sighting;
  free: boolean;
  /** There is no more time to wait for the stories to agree. */
  pressed: boolean;
  /** Play has gone on for too long, or the card has gone back, so an accusation is of no use. */
  stale: boolean;
}

/** The call on a card that has landed, or null while it is better to wait. */
export function callOn(hearing: Hearing, book: Book, odds: Odds): Call | null {
  const { account, deed, sighting } = hearing;
  const { piles, pause } = book.sheet;
  const pile = piles[deed.pile];
  const beneath = pile.at(-1);
  const facts = factsOf(account, sighting, odds);
  const on = beneath?.card ?? null;
  const verdict = on && facts.card ? verdictOn(facts.card, on, book.rules) : null;
  const flip = book.game.flips[beneath ? 'later' : 'first'];
  const late = isLate(pile, pause);
  const ruling = rule(hearing, facts, {
    flip,
    verdict,
    late,
    first: !beneath,
    onQuery: beneath?.type === 'query',
    lost: !!book.sheet.lost,
    longestRun: customsOf(book.rules).run,
  });
  const inTime = ruling?.[0] === 'play' ? ruleOnTime(hearing, ruling, book) : ruling;
  if (!inTime) return null;

  const [type, reason] = inTime;
  if (reason === 'run')
    facts.evidence.unseen = Math.max(1, facts.evidence.unseen, (verdict?.gap ?? 0) - 1);
  const marginMs = Math.max(0, Math.round(deed.t - (beneath?.touchedAt ?? -Infinity)));
  const raced =
    type !== 'flip' &&
    marginMs <= RACE_MS &&
    beneath?.seat !== null &&
    beneath?.seat !== facts.seat;
  const seen = account.chance() >= NEEDED.most && facts.evidence.confidence >= READING.fair;
  const basis =
    type === 'query' || reason === 'picked-up'
      ? 'unknown'
      : seen && !late && reason !== 'run'
        ? 'seen'
        : 'deduced';
  const read = odds.deck[sighting.card];
  // A question names the card that was read, and offers the one that would fit.
  const asRead = reason === 'unsure-card' &&
    facts.card &&
    read !== facts.card && {
      card: read,
      alternatives: [facts.card, ...facts.alternatives.filter((card) => card !== read)],
    };
  return {
    kind: 'call',
    type,
    reason,
    basis,
    pile: deed.pile,
    on,
    touchedAt: deed.t,
    ...facts,
    ...(sighting.landing !== undefined && { landing: sighting.landing }),
    ...asRead,
    ...(type === 'flip' && { seat: null }),
    ...(raced && { marginMs }),
  };
}

/** A legal card goes back only if it surely came too soon. */
function ruleOnTime(
  { account, deed, free, pressed, stale }: Hearing,
  play: Ruling,
  { sheet }: Book,
): Ruling | null {
  const broken = sheet.lost || stale ? null : brokenHold(account, deed, sheet);
  if (!broken || broken.chance < 0.5) return play;
  if (free && broken.chance >= NEEDED.nearlyAll) return ['beaten', broken.hold.reason];
  return pressed ? play : null;
}

interface Situation {
  flip: CardReason;
  verdict: Verdict | null;
  late: boolean;
  first: boolean;
  /** The card beneath is in question, and so is any verdict that rests on it. */
  onQuery: boolean;
  lost: boolean;
  longestRun: number;
}

function rule(
  { account, deed, free, pressed, stale }: Hearing,
  { seat, evidence }: ReturnType<typeof factsOf>,
  { flip, verdict, late, first, onQuery, lost, longestRun }: Situation,
): Ruling | null {
  const { blind } = deed;
  const total = account.chance();
  if (total < (pressed ? 0.5 : NEEDED.most)) return null;
  const share = (...kinds: DeedKind[]): number =>
    account.chance(({ kind }) => kinds.includes(kind)) / (pressed ? total : 1);
  const needed = pressed ? 0.5 : NEEDED.most;
  const foul = share('foul', 'two-at-once');
  const innocent = foul < NEEDED.suspect;
  if (first || (share('flip') >= needed && innocent)) return ['flip', flip];
  if (late && total - share('flip') >= needed) return ['beaten', 'too-late'];
  if (share('beaten') >= needed && innocent) return ['beaten', 'lost-race'];

  // A clear reading is never bent to a legal card.
  const bent = evidence.confidence < 1 - READING.sure;
  const unseen = account.chance((other) => other.unseen > 0) / total;
  const legal = !verdict || verdict.legal;
  const inRun = account.chance(({ run }) => run) / (pressed ? total : 1);
  if (!legal && !bent && !blind && inRun >= needed) return ['play', 'run'];
  const mayBeRun = !legal && longestRun > 1 && verdict.gap <= longestRun;
  if (
    share('play') >= needed &&
    innocent &&
    !bent &&
    (legal || (blind ? !evidence.outOfSight : unseen < NEEDED.suspect))
  )
    return ['play', verdict?.legal ? verdict.reason : 'picked-up'];

  const together = share('two-at-once') > share('foul');
  const isPlain =
    free &&
    seat !== null &&
    !lost &&
    !blind &&
    !onQuery &&
    !stale &&
    !mayBeRun &&
    legal === together;
  if (
    foul * (pressed ? total : 1) >= NEEDED.nearlyAll &&
    isPlain &&
    verdict &&
    evidence.confidence >= READING.sure
  )
    return ['foul', together ? 'two-at-once' : verdict.reason];
  if (!pressed) return null;

  if (blind || lost) return ['query', 'out-of-sight'];
  if (bent) return ['query', 'unsure-card'];
  const rivals: [CardReason, number][] = [
    ['flip-or-play', share('flip')],
    ['maybe-race', share('beaten')],
    ['maybe-two-at-once', share('two-at-once')],
    ['unseen-card', unseen + +mayBeRun * foul],
    ['unsure-beneath', legal ? 0 : share('play') - unseen + +onQuery * foul],
    ['unsure-card', 1 - Math.min(total, evidence.confidence)],
    ['unsure-player', seat === null && !legal ? foul / 2 : 0],
  ];
  return ['query', rivals.reduce((best, next) => (next[1] > best[1] ? next : best))[0]];
}
