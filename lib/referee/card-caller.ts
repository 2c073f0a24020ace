import { goesOn, type AnyCard } from '../games/any-game';
import { RACE_MS } from '../games/speed/legality';
import type { AnyBook } from './book';
import {
  isCardCall,
  mustGoBack,
  takeBackOf,
  type Basis,
  type CardCall,
  type Evidence,
} from '../log/calls';
import { judgeCard } from '../log/judge';
import {
  evidenceOf,
  likelySeat,
  mayBeHeld,
  sameRank,
  seatsAmong,
  type FlipSense,
  type Landing,
} from './landing';
import type { Draft } from '../log/log';
import { isReady, shownAgain, type Patience } from './readiness';
import { FLIP, LANDING, READING } from './tuning';

/** Landings older than these no longer bear on whether a recent one is a flip. */
const FLIP_CONTEXT = 4;

const DRIFT = 0.02;

const hasDrifted = (said: Evidence, now: Evidence): boolean =>
  Math.abs(now.flipChance - said.flipChance) > DRIFT ||
  Math.abs(now.seats[0] - said.seats[0]) > DRIFT;

/** Turns landings into calls: when to speak, and when to think again. */
export class CardCaller {
  landings: Landing[] = [];
  private reviewedAt = -Infinity;

  constructor(
    private readonly book: AnyBook,
    private readonly flips: FlipSense,
    /** Called before each attempt to call a landing, when the ones before it have their calls. */
    private readonly beforeCall?: (now: number) => void,
  ) {}

  /** A card has no call yet, or one that its settling may still change. */
  undecided(now: number): boolean {
    return this.landings.some(
      ({ state, settled, landedAt }) =>
        state === 'waiting' ||
        (state === 'called' && !settled && now - landedAt < LANDING.settleMs),
    );
  }

  /** Time alone can change a call: a wait is running, or ran out since the last review. */
  due(now: number): boolean {
    const twinBy = (this.landings.at(-1)?.landedAt ?? -Infinity) + FLIP.twinMs;
    const waiting = this.landings.some(({ state }) => state === 'waiting');
    return waiting || (this.reviewedAt < twinBy && twinBy <= now);
  }

  /** Calls what is ready, and mends recent calls that the latest sightings contradict. */
  review(now: number, forced?: Landing): void {
    this.reviewedAt = now;
    const live = this.landings.filter(({ state }) => state === 'waiting' || state === 'called');
    const firstWaiting = live.findIndex(({ state }) => state === 'waiting');
    const from = Math.min(
      live.length - LANDING.reviewed,
      firstWaiting < 0 ? Infinity : firstWaiting,
    );
    const open = live.slice(Math.max(0, from));
    const context = live.slice(Math.max(0, from - FLIP_CONTEXT));
    for (const landing of open) this.weigh(landing, open);
    const chances = this.flips.chances(context, now);

    const held = new Set<number>();
    for (const landing of open) {
      const chance = chances[context.indexOf(landing)];
      const pressed = forced?.pile === landing.pile;
      const unsettled = !landing.settled && now - landing.landedAt < LANDING.settleMs;
      const onTop = landing === open.findLast(({ pile }) => pile === landing.pile);
      const patient = {
        forSettling: !pressed && (unsettled || (onTop && mayBeHeld(landing, now))),
        forTwin: !pressed && this.flips.awaitsTwin(landing, context, now),
      };
      if (landing.state === 'called') this.reconsider(landing, chance, patient, now);
      else if (held.has(landing.pile) || !this.decide(landing, chance, patient, now)) {
        held.add(landing.pile);
      }
    }
  }

  /** The tracker saw this landing leave its pile. */
  remove(landing: Landing, now: number): void {
    const onlyHeld =
      mayBeHeld(landing, now) || (!landing.settled && now - landing.landedAt < LANDING.heldMs);
    if (landing.state === 'waiting' && landing.settled && !onlyHeld) this.review(now, landing);
    const call = this.book.sheet.piles[landing.pile].find(({ id }) => id === landing.call);
    if (call && onlyHeld && landing.state === 'called') {
      this.book.write(now, { kind: 'withdrawal', call: call.id });
    } else if (call) this.takeBack(call, 'seen', now);
    landing.state = 'void';
  }

  /** A card that was called on a glimpse has been uncovered, and is this one. */
  rename(landing: Landing, card: AnyCard, now: number): void {
    const line = this.book.line(landing.call);
    if (line?.corrected) return;
    landing.sighting = { ...landing.sighting, card, rankConfidence: READING.glimpsed };
    if (!line || !isCardCall(line.call) || line.call.card === card) return;
    const { id, seat, evidence } = line.call;
    this.book.write(now, { kind: 'amendment', call: id, card, seat, evidence });
  }

  private beneath(landing: Landing): CardCall<AnyCard>[] | null {
    const pile = this.book.sheet.piles[landing.pile];
    if (landing.state === 'waiting') return pile;
    const place = pile.findIndex(({ id }) => id === landing.call);
    return place < 0 ? null : pile.slice(0, place);
  }

  private weigh(landing: Landing, open: Landing[]): void {
    const pile = this.beneath(landing);
    if (!pile) return;
    const uncalled = open
      .slice(0, open.indexOf(landing))
      .findLast(({ state, pile }) => state === 'waiting' && pile === landing.pile);
    const top = uncalled?.sighting ?? pile.at(-1);
    landing.flipWeight = top ? this.flips.weight(landing, top.card) : null;
  }

  private draft(
    landing: Landing,
    flipChance: number,
    pile: CardCall<AnyCard>[],
  ): Draft<CardCall<AnyCard>> {
    const { id, touchedAt, sighting } = landing;
    const top = pile.at(-1);
    const seats = seatsAmong(landing, this.landings.slice(-2 * LANDING.reviewed));
    const evidence = evidenceOf(landing, seats, top ? flipChance : 1, top, this.book.sheet);
    const alternatives = sighting.alternatives.slice(0, 3);
    const laid = { card: sighting.card, alternatives, touchedAt, evidence };
    const judgement = judgeCard(laid, pile, this.book.rules, this.book.sheet.round?.pause);
    const seat = judgement.type === 'flip' ? null : likelySeat(evidence);
    return { kind: 'call', ...judgement, pile: landing.pile, seat, ...laid, landing: id };
  }

  /** False while the landing has to wait. */
  private decide(landing: Landing, flipChance: number, patient: Patience, now: number): boolean {
    this.beforeCall?.(now);
    const pile = this.book.sheet.piles[landing.pile];
    let draft = this.draft(landing, flipChance, pile);
    const shown = shownAgain(landing, pile);
    if (shown ? patient.forSettling : !isReady(draft, patient)) return false;

    const [top, former] = [pile.at(-1), pile.at(-2)];
    if (top && shown) {
      if (shown !== top) this.takeBack(top, 'deduced', now);
      Object.assign(landing, { state: 'void', call: shown.id });
      return true;
    }
    const { card, visits } = landing.sighting;
    const wentBack =
      top &&
      mustGoBack(top) &&
      draft.type === 'query' &&
      visits > 1 &&
      landing.touchedAt - top.touchedAt > RACE_MS &&
      goesOn(card, former?.card, this.book.rules);
    if (wentBack) {
      this.takeBack(top, 'deduced', now);
      draft = this.draft(landing, flipChance, pile.slice(0, -1));
    }
    this.announce(landing, draft, now);
    return true;
  }

  private reconsider(landing: Landing, flipChance: number, patient: Patience, now: number): void {
    const pile = this.beneath(landing);
    const line = this.book.line(landing.call);
    if (!pile || !line?.original || !isCardCall(line.call)) return;
    if (line.corrected || this.book.line(pile.at(-1)?.id)?.corrected) return;
    const { call, original } = line;
    const draft = this.draft(landing, flipChance, pile);
    const betterLook = landing.settled && !landing.final;
    const accuses = ({ type }: { type: string }): boolean => type !== 'play' && type !== 'flip';
    // Between foul and query only a better look decides, not a drift in the chances.
    const retyped =
      draft.type !== original.type &&
      (betterLook || call.type !== original.type || !accuses(draft) || !accuses(original));

    if (retyped || !sameRank(draft.card, call.card)) {
      if (!isReady(draft, patient)) return;
      this.book.write(now, { kind: 'withdrawal', call: call.id });
      if (this.book.sheet.piles[landing.pile].length === pile.length) {
        Object.assign(landing, { state: 'waiting', call: null });
        this.decide(landing, flipChance, { forSettling: false, forTwin: false }, now);
      } else this.announce(landing, { ...draft, replaces: call.id }, now);
    } else if (betterLook || hasDrifted(call.evidence, draft.evidence)) {
      const { card, seat, evidence } = draft;
      const facts = JSON.stringify([call.card, call.seat, call.evidence]);
      if (facts !== JSON.stringify([card, seat, evidence])) {
        this.book.write(now, { kind: 'amendment', call: call.id, card, seat, evidence });
      }
      landing.final = landing.settled;
    }
  }

  private announce(landing: Landing, draft: Draft<CardCall<AnyCard>>, now: number): void {
    landing.call = this.book.write(now, draft);
    landing.state = 'called';
    landing.final = landing.settled;
  }

  private takeBack(call: CardCall<AnyCard>, basis: Basis, now: number): void {
    this.book.write(now, takeBackOf(call, basis));
  }
}
