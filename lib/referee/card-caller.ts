import { isCardCall, takeBackOf, type CardCall } from '../log/calls';
import { cameTooSoon } from '../log/holds';
import type { Line } from '../log/lines';
import type { Decoder } from '../tracking/decoder';
import type { Sighting } from '../tracking/sighting';
import { deedsSince, type Deed, type Story } from '../tracking/story';
import { SIGHTING } from '../tracking/tuning';
import { Accounts, mentionOf, type Account, type Mention } from './accounts';
import type { Book } from './book';
import { callOn, factsOf } from './ruling';
import { NEEDED, WAIT } from './tuning';

type Seen = Deed & { sighting: Sighting };
type CardLine = Line & { call: CardCall };

/** Brings the log into line with what the stories say of each card. */
export class CardCaller {
  /** Something has happened on a pile that has no call yet. */
  waiting = false;
  /** The take-backs and clearings that have been called, which leave no card to be known by. */
  private left: (Mention & { call: number | null })[] = [];

  /** `before` is told of each deed just before its call, and may refuse it. */
  constructor(
    private readonly book: Book,
    private readonly decoder: Decoder,
    private readonly before: (deed: Deed, account: Account, free: boolean, now: number) => boolean,
  ) {}

  review(stories: readonly Story[], now: number): void {
    const { odds } = this.decoder;
    const since = now - WAIT.reviewMs;
    const accounts = new Accounts(stories, odds, since);
    if (!this.book.sheet.result) this.reconsider(accounts, since, now);

    const deeds = deedsSince(stories[0], since)
      .filter((deed): deed is Seen => !!deed.sighting)
      .reverse();
    const blocked = new Set<number>();
    this.waiting = false;
    for (const [i, deed] of deeds.entries()) {
      if (blocked.has(deed.pile) || this.isCalled(deed, accounts)) continue;
      const later = deeds.slice(i + 1).filter(({ pile }) => pile === deed.pile);
      const ageMs = now - deed.t;
      const covered = later.some((next) => accounts.of(mentionOf(next)).chance() >= NEEDED.most);
      // A lone flip and a foul look much alike, until the other pile gets its card.
      const isLone =
        deed.kind === 'flip' &&
        stories[0].tally.owed !== null &&
        deed === stories[0].last &&
        this.book.sheet.piles[deed.pile].length > 0;
      const { sighting, free } = this.looksAt(deed);
      const pressed = covered || ageMs >= (free ? WAIT.askMs : WAIT.heldMs);
      const ripe =
        pressed || (sighting.lying > 0.5 && ageMs >= (isLone ? WAIT.winMs : SIGHTING.firstMs));
      if ((ripe && this.call(deed, later, accounts, pressed, now)) || pressed) continue;
      blocked.add(deed.pile);
      this.waiting = true;
    }
  }

  /** A pause or a result shows whose the doubtful cards since this time were. */
  credit(since: number, now: number): void {
    const { stories, odds } = this.decoder;
    const accounts = new Accounts(stories, odds, since);
    for (const { call } of this.own(since))
      this.amend(call, accounts.of(this.mentionOf(call)), now);
  }

  /** Whether this card was called for coming too soon. */
  isSentBack({ pile, card, t }: Deed): boolean {
    return this.book.sheet.lines.some(
      ({ call, status }) =>
        status === 'stands' &&
        isCardCall(call) &&
        cameTooSoon(call) &&
        call.pile === pile &&
        call.card === this.decoder.odds.deck[card] &&
        Math.abs(call.touchedAt - t) < SIGHTING.openMs,
    );
  }

  private reconsider(accounts: Accounts, since: number, now: number): void {
    for (const left of this.left.filter(({ t }) => t > since)) {
      if (left.call === null || accounts.of(left).chance() >= NEEDED.some) continue;
      this.book.write(now, { kind: 'withdrawal', call: left.call });
      this.left = this.left.filter((other) => other !== left);
    }
    for (const { call, takenBack } of this.own(since)) {
      if (this.book.line(call.id)?.status !== 'stands') continue;
      const account = accounts.of(this.mentionOf(call));
      const kindOf = ({ kind }: Deed): string => (kind === 'two-at-once' ? 'foul' : kind);
      const borneOut =
        call.type === 'query' ||
        call.reason === 'too-late' ||
        (call.type === 'flip' && call.on === null)
          ? Math.max(account.chance(), +(call.reason === 'unsure-card'))
          : account.chance(
              (deed) =>
                kindOf(deed) === (cameTooSoon(call) ? 'play' : call.type) ||
                (call.type === 'play' && deed.late),
            );
      if (borneOut >= NEEDED.some) this.amend(call, account, now);
      else if (!takenBack && !this.hasWavered(call)) this.withdrawFrom(call, now);
    }
  }

  /** A card that has been called three ways stays as it is, for the players to correct. */
  private hasWavered({ pile, card }: CardCall): boolean {
    const withdrawn = this.book.sheet.lines.filter(
      ({ call, status }) =>
        status === 'withdrawn' && isCardCall(call) && call.pile === pile && call.card === card,
    );
    return withdrawn.length > 1;
  }

  private amend(call: CardCall, account: Account, now: number): void {
    if (account.chance() < NEEDED.most || call.reason === 'unsure-card') return;
    const { sighting } = this.looksAt(account.likeliest((deed) => deed)[0]);
    if (!sighting) return;
    const { card, seat, evidence } = factsOf(account, sighting, this.decoder.odds);
    const renamed = card !== call.card && account.likeliest((deed) => deed.card)[1] >= NEEDED.seat;
    const reseated = call.type !== 'flip' && seat !== null && seat !== call.seat;
    if (!renamed && !reseated) return;
    const facts = { card: renamed ? card : call.card, seat: reseated ? seat : call.seat, evidence };
    this.book.write(now, { kind: 'amendment', call: call.id, ...facts });
  }

  /** The cards above a changed one are called afresh, so that none is judged by a card that has gone. */
  private withdrawFrom(call: CardCall, now: number): void {
    const pile = this.book.sheet.piles[call.pile];
    const place = pile.findIndex(({ id }) => id === call.id);
    for (const { id } of place < 0 ? [] : pile.slice(place).reverse())
      if (!this.book.line(id)?.corrected) this.book.write(now, { kind: 'withdrawal', call: id });
  }

  /** Returns whether it was called. `later` are the deeds after it on its pile. */
  private call(
    deed: Seen,
    later: Seen[],
    accounts: Accounts,
    pressed: boolean,
    now: number,
  ): boolean {
    const { book, decoder } = this;
    const mention = mentionOf(deed);
    const account = accounts.of(mention);
    // Nobody need be asked about a card that was never let go and has gone again.
    const matters = pressed && (later[0]?.kind !== 'take-back' || this.looksAt(deed).free);
    if (account.chance() < (matters ? 0.5 : NEEDED.most)) return false;
    // Nothing withdraws a clearing, and a target can be called without one.
    if (deed.kind === 'aside' && Math.min(account.chance(), deed.sighting.lying) < NEEDED.most)
      return false;
    const overtaken = book.sheet.piles[deed.pile].find((call) =>
      later.some((next) => accounts.areOne(mentionOf(next), this.mentionOf(call))),
    );
    if (overtaken && (account.chance() < NEEDED.most || this.hasWavered(overtaken))) return false;
    if (!this.before(deed, account, this.looksAt(deed).free, now)) return true;
    if (overtaken) this.withdrawFrom(overtaken, now);

    const top = book.sheet.piles[deed.pile].at(-1);
    if (mention.leaves) {
      const goes =
        top &&
        deed.kind === 'take-back' &&
        decoder.odds.judged(this.mentionOf(top).card) === decoder.odds.judged(deed.card);
      const call = goes ? book.write(now, takeBackOf(top, 'seen')) : null;
      if (top && deed.kind === 'aside') book.write(now, { kind: 'table', type: 'aside' });
      this.left = [...this.left.slice(-8), { ...mention, call }];
      return true;
    }
    const stale = now - deed.t > WAIT.heldMs || later[0]?.kind === 'take-back';
    const call = callOn(
      { account, deed, ...this.looksAt(deed), pressed, stale },
      book,
      decoder.odds,
    );
    if (call) book.write(now, call);
    return call !== null;
  }

  /** A card is first seen in the air or under a hand, and a later sighting often shows it better. */
  private looksAt<D extends Deed>(deed: D): { sighting: D['sighting']; free: boolean } {
    const sightings = this.decoder.sightingsOf(deed);
    const worth = (sighting: Sighting): number => sighting.lying * sighting.chanceOf(deed.card);
    const [best = deed.sighting] = sightings.toSorted((a, b) => worth(b) - worth(a));
    return { sighting: best, free: sightings.some(({ isLaid }) => isLaid) };
  }

  private isCalled(deed: Seen, accounts: Accounts): boolean {
    const mention = mentionOf(deed);
    if (mention.leaves) return this.left.some((left) => accounts.areOne(left, mention));
    return this.book.sheet.lines.some(
      ({ call, original, status }) =>
        status !== 'withdrawn' &&
        isCardCall(call) &&
        call.pile === deed.pile &&
        ((call.touchedAt === deed.t && call.type === 'query') ||
          accounts.areOne(
            this.mentionOf(
              original && isCardCall(original) && status === 'struck' ? original : call,
            ),
            mention,
          )),
    );
  }

  /** The calls on cards since a time that stand as the referee made them. */
  private own(since: number): CardLine[] {
    return this.book.sheet.lines.filter(
      (line): line is CardLine =>
        line.status === 'stands' &&
        !line.corrected &&
        isCardCall(line.call) &&
        line.call.touchedAt > since &&
        line.call.card !== null,
    );
  }

  private mentionOf({ pile, card, touchedAt }: CardCall): Mention {
    const place = this.decoder.odds.deck.indexOf(card ?? '');
    const back = this.left.findLast((left) => left.card === place && left.t < touchedAt);
    return { pile, card: place, t: touchedAt, leaves: false, backAt: back?.t };
  }
}
