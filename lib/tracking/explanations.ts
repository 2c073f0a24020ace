import type { Customs } from '../games/customs';
import { isOut, MISCOUNT, withHand, type Odds, type Tally, type Way } from '../games/odds';
import { RACE_MS } from '../games/race';
import { sigmoid } from '../vision/chances';
import type { Fitting } from './fitting';
import { shiftOf, type Sighting } from './sighting';
import { emptySeat, holds, mustGoBack } from './story';
import type { Deed, DeedKind, Lying, Story } from './story';
import { HABIT, SIGHTING, TIMING } from './tuning';
import { stalledChance } from './waits';

/** What is known of the table besides its cards. */
export interface Setting {
  odds: Odds;
  customs: Customs;
  fitting: Fitting;
  /** The players' usual gap between two cards. */
  paceMs: number;
  /** For how much of this time the table was out of sight. */
  blindMs(from: number, until: number): number;
  /** Whether this seat slapped the piles in this time. */
  slapped(seat: number, from: number, until: number): boolean;
  /** Whether the referee has sent a legal card back, for coming too soon. */
  isSentBack(deed: Deed): boolean;
}

/** Two cards that are laid separately lie as alike as one card seen twice once in so many times. */
const SAME_PLACE = 12;
const MOST_UNSEEN = 3;

/** From 0 to 1 as a time passes a limit, allowing for how roughly a touch is timed. */
const past = (ms: number, limitMs: number): number =>
  sigmoid((2 * (ms - limitMs)) / TIMING.slackMs);

/** Every way in which the stories can account for one sighting. */
export class Explanations {
  readonly stories: Story[] = [];
  /** The weight below which a story is not worth making. */
  floor = 0;
  private readonly lying: number;
  private readonly cards: [card: number, chance: number][];
  private readonly anyCard: number;

  /** `earlier` are the pile's sightings just before it, which a card in a hand would be like. */
  constructor(
    private readonly setting: Setting,
    private readonly sighting: Sighting,
    private readonly earlier: readonly Sighting[],
    private readonly least: number,
  ) {
    this.lying = sighting.lying;
    this.anyCard = setting.fitting.anyCard;
    this.cards = sighting.isBare
      ? []
      : sighting.candidates.map((card) => [card, sighting.chanceOf(card)]);
  }

  explain(story: Story): void {
    const { sighting, lying } = this;
    const top = story.tops[sighting.pile];
    if (sighting.isBare) return this.explainBare(story, top);
    // A blurred guess under a hand is no sign of a card that is held there.
    const lasts =
      top &&
      sighting.until - sighting.from >= SIGHTING.firstMs &&
      sighting.card !== top.deed.card &&
      sighting.chanceOf(sighting.card) > 1 - HABIT.unshown;
    const hovering = lasts
      ? story.tops.with(sighting.pile, { ...top, held: sighting })
      : story.tops;
    this.add({ ...story, tops: hovering, weight: story.weight * this.asNothing(story, top) });
    if (!top) return this.asFlip(story, null, story.weight * lying);

    const again = story.weight * lying * this.likeness(top);
    this.add({
      ...story,
      weight: again,
      tops: story.tops.with(sighting.pile, this.seenAgain(top)),
    });
    const goesBack =
      mustGoBack(top.deed) || this.setting.isSentBack(top.deed) ? HABIT.goesBack : HABIT.regretted;
    // A card that was only held leaves the old top showing when it goes.
    const unshown =
      top.held && sighting.chanceOf(top.held.card) < HABIT.unshown ? HABIT.unshown : 1;
    const weight = story.weight * lying * unshown;
    this.asFlip(story, top, weight * (1 - goesBack));
    this.asPlay(story, top, weight * (1 - goesBack));
    if (!top.beneath || top.deed.kind === 'flip') return;
    // A card that goes back without ever being let go was only held.
    const lay =
      top.free || sighting.from - top.deed.t > 2 * SIGHTING.openMs
        ? goesBack
        : goesBack * HABIT.unshown;
    const back = this.takenBack(story, top);
    const tops = back.tops.with(sighting.pile, this.seenAgain(top.beneath));
    this.add({ ...back, tops, weight: weight * lay * this.likeness(top.beneath) });
    // The card beneath need not show between a take-back and the next card.
    this.asPlay(back, top.beneath, weight * lay * Math.min(1, 3 * this.unseenRate(top)), false);
  }

  private add(story: Story): void {
    if (!(story.weight > this.floor)) return;
    this.stories.push(story);
    this.floor = Math.max(this.floor, story.weight * this.least);
  }

  /** A card in a hand, a buried one or a misreading: often like a card that was just seen there. */
  private asNothing(story: Story, top: Lying | null): number {
    const { sighting, lying, anyCard } = this;
    const likeness = (cards: (number | undefined)[]): number =>
      Math.max(0, ...cards.map((card) => (card === undefined ? 0 : sighting.chanceOf(card))));
    const unseenHand = sighting.free ? HABIT.unshown ** (sighting.isLaid ? 2 : 1) : 1;
    const like = Math.max(
      likeness([top?.deed.card, top?.beneath?.deed.card]),
      unseenHand * likeness(this.earlier.map(({ card }) => card)),
    );
    const fits = top ? this.setting.fitting.chance(sighting.card, top.deed.card) : 0;
    // However well it reads, a card that no hand lets go of may only be held there.
    const inHand = sighting.free ? (1 - lying) * unseenHand : Math.max(1 - lying, HABIT.held);
    const stillHeld = top?.held && !sighting.free ? sighting.chanceOf(top.held.card) / 2 : 0;
    const nothing = Math.max(stillHeld, ((1 - lying) * like) / 4 + inHand * (anyCard + fits / 4));
    const seat = emptySeat(story);
    if (seat === null || !isOut(story.tally, seat)) return nothing;
    // Once the game is over, cards are pushed about as anyone likes.
    return (
      nothing +
      lying * (holds(story, sighting.card) ? HABIT.nudged : MISCOUNT * HABIT.foul * anyCard)
    );
  }

  private seenAgain({ deed, free, readAs, beneath }: Lying): Lying {
    return { deed, seen: this.sighting, free: free || this.sighting.free, readAs, beneath };
  }

  /** How well the sighting suits a card that is known to be in the pile. */
  private likeness({ deed, seen, readAs }: Lying): number {
    const { sighting } = this;
    const chance = sighting.chanceOf(deed.card);
    // A reader errs alike each time that it sees one card, so only a surer look is news.
    const known = seen?.card === sighting.card && !seen.isBare ? seen.chanceOf(deed.card) : 1;
    const reads = Math.max(
      chance,
      sighting.chanceOf(sighting.card) * Math.min(1, chance / known),
      readAs === undefined ? 0 : sighting.chanceOf(readAs),
      // A doubtful look may name any card.
      sighting.free ? 0 : (1 - this.lying) * this.anyCard,
    );
    if (!seen?.pose || !sighting.pose || seen.restMs === 0) return reads;
    const shift = shiftOf(seen.pose, sighting.pose) / (2 * SIGHTING.still);
    return reads * (HABIT.nudged + SAME_PLACE * Math.exp(-(shift ** 2) / 2));
  }

  private explainBare(story: Story, top: Lying | null): void {
    const { sighting, lying } = this;
    if (!top) return this.add(story);
    const ways = this.setting.odds.cleared(story.tally, lastPlayer(top), this.stalled(story));
    this.add({ ...story, weight: (story.weight * (1 - lying)) / 10 });
    for (const [tally, chance] of ways) {
      const refilled = tally.hands !== story.tally.hands;
      const emptied = emptySeat(story) ?? (refilled ? (lastPlayer(top) ?? undefined) : undefined);
      const last = { ...this.deed(story, 'aside', top.deed.card, null), emptied };
      const tops = story.tops.with(sighting.pile, null);
      this.add({ weight: story.weight * lying * chance, tally, tops, last });
    }
  }

  private asFlip(story: Story, top: Lying | null, weight: number): void {
    const { sighting, setting } = this;
    const ways = setting.odds.turned(story.tally, sighting.pile, !top, this.stalled(story));
    const path = top ? Math.min(1, this.flipOdds(story)) * this.spaced(top) : 1;
    for (const [card, reads] of this.cards) {
      const each = weight * reads * this.shareOf(card) * this.fresh(story, card);
      for (const [tally, chance] of ways)
        this.lay(story, this.deed(story, 'flip', card, null), tally, each * chance * path);
      const blindMs = top ? setting.blindMs(top.seen?.until ?? top.deed.t, sighting.from) : 0;
      if (blindMs === 0) continue;
      const anything = { ...this.deed(story, 'play', card, null), unseen: Infinity };
      const lost = { ...story.tally, owed: null, guessed: true };
      this.lay(story, anything, lost, each * Math.min(1, blindMs / TIMING.anythingMs) ** 3);
    }
  }

  private asPlay(story: Story, top: Lying, weight: number, mayHide = true): void {
    const { sighting, setting } = this;
    const { fitting, customs } = setting;
    const owed = story.tally.owed === null ? 1 : HABIT.halfFlip;
    const base = weight * (1 - this.stalled(story)) * owed * Math.min(1, 1 / this.flipOdds(story));
    const spaced = this.spaced(top);
    const rate = mayHide ? this.unseenRate(top) : 0;
    const marginMs = sighting.from - top.deed.t;
    for (const [card, reads] of this.cards) {
      const each = base * reads * this.fresh(story, card);
      if (each < this.floor) continue;
      const legal = fitting.chance(card, top.deed.card);
      const raced = top.beneath && !legal ? fitting.chance(card, top.beneath.deed.card) : 0;
      sighting.seats.forEach((brought, seat) => {
        // Each seat is as likely as another beforehand, so only the arm's word counts.
        const own = each * brought * spaced;
        const fetched = Math.max(
          past(sighting.from - lastPlayOf(story, seat), TIMING.oneHandMs),
          top.deed.seat === seat && marginMs < TIMING.oneHandMs
            ? 0
            : HABIT.bothHands * +(story.tops.length > 1),
        );
        const alone = Math.max(fetched, HABIT.twoAtOnce);
        const play = (kind: DeedKind, chance: number, unseen = 0, run = false): void =>
          this.play(story, { ...this.deed(story, kind, card, seat), unseen, run }, own * chance);
        // The next card of a run needs no fetching, and may land at any moment.
        const runsOn = customs.run > 1 && top.deed.seat === seat;
        if (each * brought * (runsOn ? 1 : alone) < this.floor) return;
        const trip = runsOn ? 1 / spaced : alone;
        for (let unseen = 1; unseen < customs.run; unseen++) {
          const chance = HABIT.run ** unseen * fitting.chance(card, top.deed.card, unseen);
          play('play', trip * chance, unseen, true);
        }
        if (!legal) play('foul', alone * HABIT.foul * this.shareOf(card));
        else if (top.deed.seat !== seat || runsOn) play('play', trip * legal);
        else {
          const together =
            (1 - past(marginMs, 2 * TIMING.oneHandMs)) *
            (1 - past(marginMs, sighting.stayMs + TIMING.slackMs));
          play('play', fetched * legal * (1 - together * (1 - HABIT.unshown)));
          play('two-at-once', (together * HABIT.twoAtOnce * legal) / spaced);
        }
        if (raced && top.deed.seat !== seat && top.deed.kind !== 'flip')
          play('beaten', (1 - past(marginMs, RACE_MS + TIMING.slackMs)) * HABIT.race * raced);
        for (let unseen = 1, chance = rate; unseen <= MOST_UNSEEN; chance *= rate / ++unseen)
          play('play', chance * fitting.chance(card, top.deed.card, unseen), unseen);
      });
    }
  }

  /** Takes the card, and any unseen ones, from the hands. */
  private play(story: Story, deed: Deed, weight: number): void {
    if (weight < this.floor) return;
    let ways: Way[] = [[story.tally, weight]];
    const seat = deed.seat ?? 0;
    const { seatsBefore } = this.sighting;
    const shares = deed.run ? seatsBefore.map((_, other) => +(other === seat)) : seatsBefore;
    for (let i = 0; i < deed.unseen; i++) {
      ways = ways.flatMap(([tally, chance]) =>
        shares.flatMap((share, owner): Way[] =>
          tally.hands[owner] > 0 && chance * share > this.floor
            ? [[withHand(tally, owner, tally.hands[owner] - 1), chance * share]]
            : [],
        ),
      );
    }
    const laid = (tally: Tally): Tally => ({
      ...withHand(tally, seat, tally.hands[seat] - 1),
      owed: null,
    });
    for (const [tally, chance] of ways) {
      const empty = tally.hands.indexOf(0);
      if (empty < 0) {
        this.lay(story, deed, laid(tally), chance);
        continue;
      }
      const recounted = {
        ...withHand(tally, empty, 1),
        guessed: tally.guessed || isOut(tally, empty),
      };
      this.lay(story, deed, laid(recounted), chance * MISCOUNT);
      if (tally.hands[seat] === 0) continue;
      const emptiedAt = lastPlayOf(story, empty);
      if (this.setting.customs.slap && !this.setting.slapped(empty, emptiedAt, deed.t)) {
        const unslapped = 1 - past(deed.t - emptiedAt, TIMING.slapMs);
        this.lay(story, deed, laid(tally), chance * Math.max(unslapped, HABIT.forgetsSlap));
        continue;
      }
      const onItsWay = 1 - past(deed.t - emptiedAt, 2 * RACE_MS);
      // Whoever has lost may as well play out their hand.
      const idly = isOut(tally, empty) ? (story.last?.late ? 1 : HABIT.foul) : MISCOUNT;
      const late = deed.unseen > 0 ? HABIT.late : Math.max(HABIT.late * onItsWay, idly);
      this.lay(story, { ...deed, late: true }, laid(tally), chance * late);
    }
  }

  private lay(story: Story, deed: Deed, tally: Tally, weight: number): void {
    if (weight <= this.floor) return;
    const top = {
      deed,
      seen: this.sighting,
      free: this.sighting.free,
      beneath: story.tops[deed.pile],
    };
    this.add({ weight, tally, tops: story.tops.with(deed.pile, top), last: deed });
  }

  private takenBack(story: Story, top: Lying): Story {
    const { seat, card, run, unseen } = top.deed;
    const cards = run ? 1 + unseen : 1;
    const tally =
      seat === null ? story.tally : withHand(story.tally, seat, story.tally.hands[seat] + cards);
    const last = this.deed(story, 'take-back', card, seat);
    return { ...story, tally, tops: story.tops.with(last.pile, top.beneath), last };
  }

  private deed({ last, tops }: Story, kind: DeedKind, card: number, seat: number | null): Deed {
    const { sighting } = this;
    const { pile, from: t } = sighting;
    const top = tops[pile];
    const blind = !!top && this.setting.blindMs(top.seen?.until ?? top.deed.t, t) > 0;
    return { kind, pile, card, seat, t, unseen: 0, blind, late: false, sighting, before: last };
  }

  /** By the card's path and its twin. It counts against a flip or a play, so that neither gains on a misreading. */
  private flipOdds({ tally, last }: Story): number {
    const { flipOdds, pile, from } = this.sighting;
    const isTwin = tally.owed === pile && from - (last?.t ?? 0) < TIMING.oneHandMs;
    return flipOdds * (isTwin ? HABIT.together : 1);
  }

  private shareOf(card: number): number {
    return this.anyCard * this.setting.fitting.copies(card);
  }

  /** A card with no twin that is in the piles lands again only if it was misread before. */
  private fresh(story: Story, card: number): number {
    return this.setting.fitting.copies(card) === 1 && holds(story, card) ? HABIT.repeated : 1;
  }

  private stalled({ tally, last }: Story): number {
    const { odds, paceMs } = this.setting;
    return stalledChance(odds.stuck(tally), this.sighting.from - (last?.t ?? 0), paceMs);
  }

  /** Two cards can't land on one pile in the same instant. */
  private spaced(top: Lying): number {
    if (top.deed.sighting?.isBuried) return HABIT.race;
    return Math.max(
      HABIT.twoAtOnce,
      past(
        this.sighting.from - top.deed.t,
        top.deed.kind === 'flip' ? TIMING.oneHandMs : TIMING.twoHandsMs,
      ),
    );
  }

  /** How many cards are likely to have landed since this one was last seen, before the one in hand. */
  private unseenRate({ seen, deed }: Lying): number {
    const { blindMs, paceMs } = this.setting;
    const since = seen?.until ?? deed.t;
    const blind = blindMs(since, this.sighting.from);
    const hidden = Math.max(0, this.sighting.from - since - blind) / TIMING.hiddenMs;
    const rate = Math.min(TIMING.mostUnseen, TIMING.unseen * hidden ** 3);
    return Math.min(2, rate + blind / paceMs / 2);
  }
}

function lastPlayOf({ last }: Story, seat: number): number {
  for (let deed = last; deed; deed = deed.before) {
    if (deed.seat === seat && deed.kind !== 'take-back') return deed.t;
  }
  return -Infinity;
}

function lastPlayer(top: Lying | null): number | null {
  while (top && mustGoBack(top.deed)) top = top.beneath;
  return top?.deed.seat ?? null;
}
