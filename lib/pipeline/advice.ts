import type { Observation } from '../tracking/observations';
import type { Picture } from '../vision/picture';
import type { Advice, StackView } from './table-view';

const SMALLEST_CARD_PIXELS = 75;
const DIM = 55;
const RECENT_CARDS = 8;
const BURNT_OUT = 253;

/** Nearly all of a card's middle is burnt out only under a reflection: print always shows. */
function glares({ data, width, height }: Picture, { centre, size }: StackView): boolean {
  let burnt = 0;
  for (let i = 0; i < 225; i++) {
    const x = Math.round(centre.x + (((i % 15) - 7) * size) / 28);
    const y = Math.round(centre.y + ((Math.floor(i / 15) - 7) * size) / 28);
    const at =
      (Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))) * 4;
    if (Math.min(data[at], data[at + 1], data[at + 2]) >= BURNT_OUT) burnt++;
  }
  return burnt > 0.85 * 225;
}

/** What the players could change so that the cards read better. */
export class Adviser {
  advice: Advice[] = [];
  private doubtful: boolean[] = [];

  consider(
    frame: Picture,
    brightness: number,
    stacks: StackView[],
    observations: Observation<unknown>[],
  ): void {
    for (const seen of observations) {
      if (seen.type === 'settled')
        this.doubtful = [...this.doubtful, seen.rankConfidence < 0.9].slice(-RECENT_CARDS);
    }
    const centres = stacks.filter(({ role }) => role === 'centre');
    this.advice = centres
      .filter((stack) => glares(frame, stack))
      .map(({ index }) => ({ kind: 'glare', pile: index }));
    if (stacks.some(({ otherDeck }) => otherDeck)) this.advice.unshift({ kind: 'other-deck' });
    if (brightness < DIM) this.advice.push({ kind: 'too-dark' });
    if (stacks.length > 1 && stacks.every(({ size }) => size < SMALLEST_CARD_PIXELS))
      this.advice.push({ kind: 'closer' });
    if (this.doubtful.filter(Boolean).length >= 3) this.advice.push({ kind: 'unsure-deck' });
  }
}
