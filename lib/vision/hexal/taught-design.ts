import { upsideDown } from '../card-ends';
import type { Network } from '../networks';
import { examine, type Answer, type ValueLogits } from './answer';
import { taughtColours } from './gamut';
import { picturedValues } from './pictured-values';
import { sheetsOf } from './sheet';
import { lookOf, type Lesson } from './taught-deck';
import { taughtValues, type Example } from './taught-values';
import { balanceFor, type Balance } from './white-balance';

/** A sparse face can pass for a blank back, unless it is like the cards that were taught. */
const ODDS_OF_LOOKALIKE = Math.log(20);
/** The network doubts the outline of a card whose edge can't be seen, though all its print is there. */
const ODDS_OF_WHOLE_PRINT = Math.log(10);
/** A symbol under fingers is like no taught one, and which it is least unlike says little. */
const UNLIKE = { power: 0.18, leastTrust: 0.3 };

export interface TaughtReading {
  values: ValueLogits;
  /** From 0 to 1: how like the taught cards it is. */
  fit: number;
  /** What that adds to the log odds of its being one of their deck. */
  kinship: number;
  /** And to those of its outline being the top card's. */
  framing: number;
}

export interface TaughtDesign {
  balance: Balance;
  read: (look: Float32Array, answer: Answer) => TaughtReading;
}

/** The network sees past fingers and layouts, but can be at a loss with a design that the pixels make plain. */
export async function learnDesign(
  network: Network,
  lessons: readonly Lesson[],
): Promise<TaughtDesign> {
  const shown = lessons.map((lesson) => {
    const look = lookOf(lesson);
    return { card: lesson.card, look, sheets: sheetsOf(look) };
  });
  const balance = balanceFor(shown);
  const examples: Example[] = [];
  for (const { card, look } of shown) {
    for (const way of [look, upsideDown(look)])
      examples.push({ card, answer: await examine(network, way, balance) });
  }
  const [described, pictured, colours] = [
    taughtValues(examples),
    picturedValues(shown),
    taughtColours(shown),
  ];
  const read = (look: Float32Array, answer: Answer): TaughtReading => {
    const sheets = sheetsOf(look);
    const [byNetwork, byPixels] = [described(answer), pictured(sheets)];
    const fit = byNetwork.fit * byPixels.fit;
    const trust = Math.max(UNLIKE.leastTrust, fit ** UNLIKE.power);
    const together = (a: number[], b: number[]): number[] =>
      a.map((logit, i) => trust * (logit + b[i]));
    return {
      values: {
        colour: together(byNetwork.colour, colours(sheets)),
        shape: together(byNetwork.shape, byPixels.shape),
        number: together(byNetwork.number, byPixels.number),
      },
      fit,
      kinship: ODDS_OF_LOOKALIKE * (byNetwork.fit + byPixels.fit),
      framing: ODDS_OF_WHOLE_PRINT * byPixels.fit,
    };
  };
  return { balance, read };
}
