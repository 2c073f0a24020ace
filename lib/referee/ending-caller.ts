import { DEAD_HEAT_MS, type Outcome } from '../games/outcome';
import { customsOf } from '../games/rules';
import { isCardCall, isResultCall } from '../log/calls';
import { foldLog } from '../log/fold';
import { cameTooSoon } from '../log/holds';
import { stamped } from '../log/log';
import type { Question } from '../log/table-answers';
import type { Slaps } from '../tracking/slaps';
import { chanceOf, emptySeat, reweighed, type Story } from '../tracking/story';
import { TIMING } from '../tracking/tuning';
import type { Book } from './book';
import { NEEDED, WAIT } from './tuning';
import { bothOutMs, lastBy, seatsOut, slapFinishes, wentOut, type Finish } from './went-out';

/** A game with so many unanswered queries has had cards missed too. */
const RIDDLES = 3;

interface Candidate {
  outcome: Outcome;
  chance: number;
}

/** The outcomes that the stories lead to, likeliest first. */
function candidates<S extends Story>(
  stories: readonly S[],
  outcomeOf: (story: S) => Outcome | null,
): Candidate[] {
  const found = new Map<string, Candidate>();
  for (const story of stories) {
    const outcome = outcomeOf(story);
    const key = JSON.stringify(outcome);
    if (outcome) found.set(key, { outcome, chance: story.weight + (found.get(key)?.chance ?? 0) });
  }
  return [...found.values()].sort((a, b) => b.chance - a.chance);
}

/** Makes the calls that come from an empty hand or a last stall: the pause, the result, or a question. */
export class EndingCaller {
  /** The seats whose draw piles have been seen to go. */
  readonly drawnOut = new Set<number>();

  /** `credit` amends the seats of the cards since a time. */
  constructor(
    private readonly book: Book,
    private readonly slaps: Slaps,
    private readonly credit: (since: number, now: number) => void,
  ) {}

  /** `quietMs` is infinite once the cards are cleared away. The stories are weighed by it already. */
  callWin(stories: readonly Story[], quietMs: number, now: number): void {
    const { question, pendingFoul, cardsLeft } = this.book.sheet;
    if (pendingFoul && cameTooSoon(pendingFoul) && cardsLeft[pendingFoul.seat!] === 0) return;
    const { slap } = customsOf(this.book.rules);
    const finishes = reweighed(
      stories.flatMap((story) => this.finishesOf(story, slap, quietMs === Infinity)),
      () => 1,
    );
    const finishOf = (finish: Finish) => finish.outcome;
    const likely = candidates(finishes, finishOf);
    if (slap && chanceOf(finishes, finishOf) < 0.5) {
      if (quietMs >= WAIT.heldMs) this.askWhoSlapped(stories, now);
      return;
    }
    if (likely.length === 0) return;
    const [{ outcome, chance }] = likely;
    const counted = finishes.filter((story) => !story.tally.guessed);
    const sure = candidates(counted, finishOf).find(
      (other) => JSON.stringify(other.outcome) === JSON.stringify(outcome),
    );
    const marginMs = slap ? undefined : bothOutMs(stories[0]);
    const tooClose =
      marginMs !== undefined && marginMs > DEAD_HEAT_MS && marginMs < DEAD_HEAT_MS + TIMING.slackMs;
    // One miscredited card would make a winner of whoever played on.
    const [{ last: latest, tally }] = stories;
    const contested = latest?.late && tally.hands[latest.seat ?? 0] === 1;
    const backed = outcome.type === 'win' && this.drawnOut.has(outcome.seat);
    const last = this.book.cards.findLast(
      ({ seat }) => outcome.type === 'win' && seat === outcome.seat,
    );
    const queried = last?.type === 'query' && !last.evidence.unseen;
    const open = !question || slap || quietMs === Infinity;
    // A queried card that went back was most likely a foul, so it counts for half.
    const riddles = this.book.sheet.lines.reduce(
      (sum, { call, takenBack }) => sum + (call.type !== 'query' ? 0 : takenBack ? 0.5 : 1),
      0,
    );
    const agreed = chance >= NEEDED.nearlyAll && (sure?.chance ?? 0) >= NEEDED.most;
    if (agreed && open && !tooClose && !contested && !queried && riddles < RIDDLES) {
      // Where one card was in doubt, another may have been missed.
      const isClean = this.book.sheet.lines.every(
        ({ call, status }) => call.type !== 'query' && status !== 'withdrawn',
      );
      const waitMs = isClean ? WAIT.winMs / (backed ? 1.5 : 1) : WAIT.askMs;
      if (quietMs >= waitMs) this.declare(outcome, false, now, marginMs);
    } else if (quietMs >= WAIT.heldMs && chanceOf(finishes, finishOf) >= NEEDED.some) {
      this.ask(
        [...likely, ...this.stalled(stories)],
        now,
        queried ? 'last-card-in-doubt' : undefined,
      );
    }
  }

  /** A stall ends the game. A win on fewer cards is never provisional. */
  callLastStall(stories: readonly Story[], certain: boolean, now: number): void {
    const likely = this.stalled(stories);
    if (likely.length === 0) return;
    const [{ outcome, chance }] = likely;
    const byCount = this.book.game.endsByCount?.(this.book.rules);
    // By a count that was guessed, anyone with a card or two left may as well be out.
    const guessed = chanceOf(
      stories,
      ({ tally }) => tally.guessed && (byCount || Math.min(...tally.hands) <= 2),
    );
    // One flip may have been missed. With more, it is likelier that the wrong stacks were watched.
    const { counted, flipsLeft } = this.book.sheet;
    const isEarly = certain && counted && flipsLeft > 1;
    const sure = !isEarly && chance - guessed >= (byCount ? NEEDED.nearlyAll : NEEDED.most);
    if (sure && (certain || outcome.type === 'draw')) this.declare(outcome, !certain, now);
    else if (chance >= NEEDED.some) this.ask([...candidates(stories, wentOut), ...likely], now);
  }

  /** Cards that are gathered near the end with no likely winner: better to ask than to say nothing. */
  askWhoWon(now: number): void {
    const { cardsLeft } = this.book.sheet;
    const seats = [...cardsLeft.keys()].sort((a, b) => cardsLeft[a] - cardsLeft[b]);
    this.ask(
      seats.map((seat) => ({ outcome: { type: 'win', seat, reason: 'agreed' }, chance: 1 })),
      now,
    );
  }

  /** `seats` holds the chance that each one's hand is empty. */
  callPause(stories: readonly Story[], seats: number[], now: number): void {
    const { book } = this;
    const total = seats.reduce((sum, chance) => sum + chance);
    const best = seats.indexOf(Math.max(...seats));
    const [pile] = book.sheet.piles;
    if (book.sheet.pause || book.sheet.result || pile.length < 2) return;
    this.credit(pile[0].touchedAt, now);
    const seat = seats[best] >= NEEDED.seat * total ? best : null;
    const emptied = stories.find((story) => emptySeat(story) === best);
    const card = book.odds.deck[(emptied && lastBy(emptied, best)?.card) ?? -1];
    const of = (pile.findLast((call) => call.card === card) ?? pile[pile.length - 1]).id;
    const basis = total >= NEEDED.most ? 'deduced' : 'unknown';
    const pause = { kind: 'call', type: 'pause', reason: 'hand-empty', basis, seat, of } as const;
    const { draws } = foldLog(book.rules, [
      ...book.log,
      ...stamped(book.log, now, { ...pause, draws: [] }),
    ]);
    book.write(now, { ...pause, draws });
  }

  /** Gathering the cards stands for a slap that went unseen, when only one player can have made it. */
  private finishesOf(story: Story, slap: boolean, gathered: boolean): Finish[] {
    const { question } = this.book.sheet;
    const isRace = slap && seatsOut(story).length > 1;
    if (!slap || (gathered && !isRace)) return [{ ...story, outcome: wentOut(story) }];
    // A slap that answers this question says nothing of whose was first.
    const isLate = isRace && question?.reason === 'slap-unseen' && question.likely.length > 1;
    return isLate ? [{ ...story, outcome: null }] : slapFinishes(story, this.slaps);
  }

  private askWhoSlapped(stories: readonly Story[], now: number): void {
    const likely = [...this.book.sheet.cardsLeft.keys()]
      .map((seat): Candidate => ({
        outcome: { type: 'win', seat, reason: 'out' },
        chance: chanceOf(stories, (story) => seatsOut(story).includes(seat)),
      }))
      .filter(({ chance }) => chance >= NEEDED.some);
    const isSure = likely.some(({ chance }) => chance >= NEEDED.nearlyAll);
    if (likely.length > 0) this.ask(likely, now, isSure ? 'slap-unseen' : undefined);
  }

  private stalled(stories: readonly Story[]): Candidate[] {
    return candidates(stories, (story) => {
      const next = this.book.afterStall(story.tally);
      return typeof next === 'string' || wentOut(story) ? null : next;
    });
  }

  private declare(outcome: Outcome, provisional: boolean, now: number, marginMs?: number): void {
    if (!this.mayEnd) return;
    this.credit(-Infinity, now);
    const basis = provisional ? 'unknown' : 'deduced';
    this.book.write(now, {
      kind: 'call',
      basis,
      provisional,
      ...outcome,
      ...(marginMs !== undefined && { marginMs: Math.round(marginMs) }),
    });
  }

  private ask(
    likely: Candidate[],
    now: number,
    reason: Question['reason'] = 'count-in-doubt',
  ): void {
    if (!this.mayEnd || this.book.saidSinceCard.some(({ type }) => type === 'question')) return;
    const offered = likely.filter(({ chance }) => chance >= 0.01).map(({ outcome }) => outcome);
    this.book.write(now, {
      kind: 'call',
      type: 'question',
      reason,
      basis: 'unknown',
      likely: offered,
    });
  }

  /** No result has been called or turned down since the last card. */
  private get mayEnd(): boolean {
    const { log, saidSinceCard, sheet } = this.book;
    const since = log.findLast((entry) => entry.kind === 'call' && isCardCall(entry))?.id ?? -1;
    const denied = log.some((entry) => entry.id > since && 'outcome' in entry);
    return !sheet.result && !denied && !saidSinceCard.some(isResultCall);
  }
}
