import { MISCOUNT, type Tally, type Way } from '../games/odds';
import type { Decoder } from '../tracking/decoder';
import type { Seen } from '../tracking/evidence';
import { chanceOf, deedsSince, type Story } from '../tracking/story';
import type { Book } from './book';
import { NEEDED, WAIT } from './tuning';

type News = Seen<'draw-pile' | 'side-pile'>;

const keyOf = (news: News): string => `${news.type} ${'seat' in news ? news.seat : news.pile}`;

/** Weighs the stories by the face-down stacks that have gone, which mends counts that are out. */
export class GoneStacks {
  /** A stack that shows again, or that is swept up with the rest, had not been used up. */
  private readonly pending = new Map<string, News>();
  private readonly weighed = new Set<string>();

  /** `drawnOut` gets the seats whose draw piles went just when the count says that they should. */
  constructor(
    private readonly book: Book,
    private readonly decoder: Decoder,
    private readonly drawnOut: Set<number>,
  ) {}

  private get handSize(): number {
    return this.book.game.handSize(this.book.rules);
  }

  note(news: News): void {
    if (news.present) this.pending.delete(keyOf(news));
    else if (!this.weighed.has(keyOf(news))) this.pending.set(keyOf(news), news);
  }

  weigh(now: number): void {
    for (const [key, news] of this.pending) {
      // A draw pile that goes too early earns a reminder, so it must stay gone for longer.
      const isDue = news.type === 'draw-pile' && !this.wentEarly(news);
      if (now - news.t < (isDue ? WAIT.airMs : WAIT.drawMs)) continue;
      this.pending.delete(key);
      if (this.book.sheet.result) continue;
      if (news.type === 'draw-pile') this.drawPile(news, now);
      else this.decoder.weigh((tally) => usedUp(tally, news.pile));
    }
  }

  private drawPile(news: Seen<'draw-pile'>, now: number): void {
    const { book, decoder } = this;
    const { seat } = news;
    const tooMany = this.wentEarly(news);
    if (tooMany)
      book.write(now, {
        kind: 'call',
        type: 'reminder',
        reason: 'five-cards',
        basis: 'deduced',
        seat,
      });
    if (this.chanceOfLeft(news, this.handSize, this.handSize) > 0.5) this.drawnOut.add(seat);
    if (tooMany || this.drawnOut.has(seat)) this.weighed.add(keyOf(news));
    decoder.weigh((tally, story) => decoder.odds.drawnOut(tally, seat, playedSince(story, news)));
  }

  /** Nobody holds over twice a hand, so then the stack was no draw pile. */
  private wentEarly(news: Seen<'draw-pile'>): boolean {
    return this.chanceOfLeft(news, this.handSize + 2, 2 * this.handSize) >= NEEDED.nearlyAll;
  }

  private chanceOfLeft(news: Seen<'draw-pile'>, least: number, most: number): number {
    return chanceOf(this.decoder.stories, (story) => {
      const left = story.tally.hands[news.seat] + playedSince(story, news);
      return !story.tally.guessed && left >= least && left <= most;
    });
  }
}

const playedSince = (story: Story, { seat, touchedAt }: Seen<'draw-pile'>): number =>
  deedsSince(story, touchedAt)
    .filter((deed) => deed.seat === seat)
    .reduce((sum, { kind }) => sum + (kind === 'take-back' ? -1 : 1), 0);

/** A side pile with cards still counted in it was moved, or else a flip was missed, which is likelier. */
function usedUp(tally: Tally, pile: number): Way[] {
  if (tally.sides[pile] === 0) return [[tally, 1]];
  return [
    [tally, 3 * MISCOUNT],
    [{ ...tally, sides: tally.sides.with(pile, 0) }, 30 * MISCOUNT],
  ];
}
