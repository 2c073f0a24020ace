import type { Card } from '../decks/deck';
import { goesOn } from '../games/rules';
import { certainEvidence, isCardCall, type Call, type CardCall } from '../log/calls';
import { foldLog } from '../log/fold';
import { judgeCard } from '../log/judge';
import { stamped, type Correction } from '../log/log';
import { asksIfFoul, asksWhatLayBeneath, claimsOf, type Question } from '../log/table-answers';
import type { Seen } from '../tracking/evidence';
import type { Book } from './book';
import { ShownCards } from './shown-cards';
import { ANSWER } from './tuning';

const TAKEN_BACK = 'Its player took it back when asked.';

interface Asked {
  question: Question;
  /** How often it has been asked. */
  times: number;
  /** The cards on the piles then. Any other is play going on. */
  cards: Set<Card | null>;
}

/**
 * Takes the answers that players give with the cards, and writes what a tap would have. Each is
 * something done on purpose: doing nothing answers nothing.
 */
export class AnswerWatcher {
  private readonly piles: ShownCards[];
  private asked: Asked | null = null;
  /** For each take-back that has been considered, the correction that made its card a foul. */
  private readonly admitted = new Map<number, number | null>();

  /** `rebind` is called when the cards in the log have changed. */
  constructor(
    private readonly book: Book,
    private readonly rebind: () => void,
  ) {
    this.piles = book.sheet.piles.map(() => new ShownCards(book.odds.deck));
    for (const { id } of book.log) this.admitted.set(id, null);
  }

  /** Returns the evidence as the stories should have it: a card that is turned to answer has not left. */
  see(seen: Seen<'watching'>): Seen<'watching'> {
    const { t } = seen;
    this.follow(t);
    this.takeAdmissions(t);
    const changed = this.piles.map((pile, i) => pile.see(seen.piles[i].look, t));
    changed.forEach((isNew, pile) => {
      if (!isNew || this.book.sheet.result) return;
      this.takeClaim(pile, t);
      this.takeSpread(pile, t);
    });
    if (!this.asked) return seen;
    const piles = seen.piles.map((pile) =>
      pile.look?.shows === 'back' ? { ...pile, look: null } : pile,
    );
    return { ...seen, piles };
  }

  /** A question is still being said, so nothing should be prompted over it. */
  isAsking(t: number): boolean {
    return !!this.asked && t - this.asked.question.t < ANSWER.sayingMs;
  }

  /** The card on a queried one may be the card beneath it, on show, and so is nobody's last. */
  mayBeSpread(t: number): boolean {
    return this.book.sheet.piles.some((pile) => {
      const query = pile.at(-2);
      return !!query && asksWhatLayBeneath(query) && t - query.t < ANSWER.sayingMs;
    });
  }

  /** Gathering the cards agrees to a result that followed from the players' corrections. */
  takeGathering(t: number): void {
    if (this.book.sheet.result?.by === 'count') this.correct(t, { type: 'confirm' });
  }

  /** A queried card that goes back, and stays back, was a foul for as long as that take-back stands. */
  private takeAdmissions(t: number): void {
    const { book, admitted } = this;
    for (const { call, status } of book.sheet.lines) {
      if (call.type !== 'take-back') continue;
      const admission = admitted.get(call.id);
      if (status !== 'stands' && admission) {
        this.correct(t, { type: 'strike', call: admission });
        admitted.set(call.id, null);
      }
      if (admission !== undefined || status !== 'stands' || t - call.t < ANSWER.staysBackMs)
        continue;
      const query = book.line(call.of)?.call;
      const answers = query && asksIfFoul(query) && call.t - query.t >= ANSWER.heardMs;
      const isGone = !this.piles[call.pile].showings.some(
        ({ what, from }) => what === call.card && from > call.t,
      );
      const foul = { type: 'overrule', call: call.of, note: TAKEN_BACK, as: 'foul' } as const;
      admitted.set(call.id, answers && isGone ? this.mend(t, foul) : null);
    }
  }

  /** Keeps up with the question in hand, and asks it again for those who had no pile to answer on. */
  private follow(t: number): void {
    const { sheet, cards, log } = this.book;
    const { question, result } = sheet;
    if (question && question.id !== this.asked?.question.id) {
      const laid = new Set(sheet.piles.flat().map(({ card }) => card));
      this.asked = { question, times: (this.asked?.times ?? 0) + 1, cards: laid };
    }
    const { asked } = this;
    if (!asked) return;
    const { id } = asked.question;
    const playedOn = cards.some((call) => call.id > id && !asked.cards.has(call.card));
    const settled = log.some((entry) => entry.id > id && 'outcome' in entry);
    if (result || playedOn || settled || this.book.line(id)?.status !== 'stands') {
      this.asked = null;
      return;
    }
    const [claims, offered] = [claimsOf(asked.question, sheet), this.piles.length];
    const isDue = t - asked.question.t >= ANSWER.nextMs && !sheet.lost && !sheet.pause;
    if (!question || !isDue || asked.times * offered >= claims.length) return;
    const { kind, type, reason, basis } = question;
    const likely = [...claims.slice(offered), ...claims.slice(0, offered)];
    this.book.write(t, { kind, type, reason, basis, likely });
    this.follow(t);
  }

  /** A top card went face down and came up again, which neither play nor gathering does. */
  private takeClaim(pile: number, t: number): void {
    if (!this.asked) return;
    const { question, times } = this.asked;
    // One that began as the question changed may answer the last.
    const since = question.t + (times > 1 ? ANSWER.changeMs : 0);
    const { meanwhile } = this.piles[pile];
    const back = meanwhile.find(({ what }) => what === 'back');
    const isContested = this.piles.some(
      ({ showings }, other) =>
        other !== pile && showings.some(({ what, from }) => what === 'back' && from > question.t),
    );
    const outcome = claimsOf(question, this.book.sheet).at(pile);
    if (!back || back.from < since || isContested || !outcome) return;
    if (meanwhile.some(({ what }) => what === 'bare')) return;
    this.withdrawAfter(question, pile, t);
    this.correct(t, { type: 'result', outcome });
    this.rebind();
  }

  /** A queried card was slid off another and put back. What was called meanwhile never happened. */
  private takeSpread(pile: number, t: number): void {
    const { book } = this;
    const { meanwhile, showings } = this.piles[pile];
    const laid = book.sheet.piles[pile];
    const top = showings.at(-1)?.what;
    const place = laid.findIndex((call) => call.card === top && asksWhatLayBeneath(call));
    if (place < 1 || meanwhile.length !== 1) return;
    const [beneath, query, { what: card, from }] = [laid[place - 1], laid[place], meanwhile[0]];
    if (from < query.t || card === beneath.card || !book.game.deck.cards.includes(card)) return;
    this.withdrawAfter(query, pile, t);
    if (goesOn(query.card, card, book.rules)) {
      if (query.reason === 'unsure-beneath') this.mend(t, { type: 'card', call: beneath.id, card });
      else if (goesOn(card, beneath.card, book.rules)) this.slipUnder(query, card, t);
    }
    this.rebind();
  }

  /** It is a call and no correction, since only a call can leave open who laid it. */
  private slipUnder(query: CardCall, card: Card, now: number): void {
    const { book } = this;
    const { id, t, marginMs, landing, ...upper } = query;
    const seats = book.sheet.cardsLeft.length;
    book.write(now, { kind: 'withdrawal', call: id });
    const lower = {
      ...upper,
      card,
      seat: null,
      alternatives: [],
      touchedAt: (book.sheet.piles[query.pile].at(-1)!.touchedAt + query.touchedAt) / 2,
      evidence: { ...certainEvidence(null, seats), flipChance: 0 },
    };
    for (const laid of [lower, { ...upper, evidence: { ...upper.evidence, unseen: 0 } }])
      book.write(now, { ...laid, ...judgeCard(laid, book.sheet.piles[query.pile], book.rules) });
  }

  private withdrawAfter({ id }: Call, pile: number, t: number): void {
    for (const { call, status, corrected } of this.book.sheet.lines.toReversed()) {
      const onPile = (isCardCall(call) || call.type === 'take-back') && call.pile === pile;
      if (call.id > id && status === 'stands' && !corrected && (onPile || call.type === 'pause'))
        this.book.write(t, { kind: 'withdrawal', call: call.id });
    }
  }

  /** After a correction the bare count may name a winner. An answer about one card must not. */
  private mend(t: number, correction: Correction): number | null {
    const { rules, log } = this.book;
    const tried = stamped(log, t, { kind: 'correction', ...correction });
    return foldLog(rules, [...log, ...tried]).result ? null : this.correct(t, correction);
  }

  private correct(t: number, correction: Correction): number {
    return this.book.write(t, { kind: 'correction', ...correction });
  }
}
