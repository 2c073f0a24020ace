import { upsideDown } from '../../image/card-ends';
import type { Network } from '../../runtime/networks';
import {
  describeLook,
  OTHER_DESIGN,
  STANDARD,
  type Description,
  type ValueLogits,
} from '../../read/hexal/description';
import { taughtColours } from './gamut';
import { picturedValues } from './pictured-values';
import { sheetsOf } from './sheet';
import { LEAST_PER_VALUE, lookOf, stillNeeded, type TaughtPicture } from './taught-deck';
import { taughtValues, type Example } from './taught-values';
import { balanceFor, type Balance } from '../../read/hexal/white-balance';

/** A sparse face can pass for a blank back, unless it is like the cards that were taught. */
const ODDS_OF_LOOKALIKE = Math.log(20);
/** The network doubts the outline of a card whose edge can't be seen, though all its print is there. */
const ODDS_OF_WHOLE_PRINT = Math.log(10);
/** In log odds: how much more standard a card can look in play than in a picture, and the most forgiven. */
const PASSING = { inPlay: 8, most: 9 };
/** A symbol under fingers is like no taught one, and which it is least unlike says little. */
const UNLIKE = { power: 0.18, leastTrust: 0.3 };

export interface Testimony {
  values: ValueLogits;
  /** From 0 to 1: how like the taught cards it is. */
  fit: number;
  /** What that adds to the log odds of its being one of their deck. */
  kinship: number;
  /** And to those of its outline being the top card's. */
  framing: number;
}

export interface Witnesses {
  balance: Balance;
  /** What to take off the log odds of a standard card, for a deck that looks like one. */
  resemblance: number;
  read: (look: Float32Array, description: Description) => Testimony;
}

function resemblanceOf(examples: Example[]): number {
  const odds = examples.map(({ description: { kind } }) => kind[STANDARD] - kind[OTHER_DESIGN]);
  const high = odds.sort((a, b) => b - a)[Math.floor(odds.length / 10)];
  return Math.min(PASSING.most, Math.max(0, high + PASSING.inPlay));
}

/** The network sees past fingers and layouts, but can be at a loss with a design that the pixels make plain. */
export async function witnessesFor(
  network: Network,
  pictures: readonly TaughtPicture[],
): Promise<Witnesses> {
  if (stillNeeded(pictures.map(({ card }) => card)) > 0)
    throw new Error(`Too few cards were taught: each value needs ${LEAST_PER_VALUE}.`);
  const shown = pictures.map((picture) => {
    const look = lookOf(picture);
    return { card: picture.card, look, sheets: sheetsOf(look) };
  });
  const balance = balanceFor(shown);
  const examples: Example[] = [];
  for (const { card, look } of shown) {
    for (const way of [look, upsideDown(look)])
      examples.push({ card, description: await describeLook(network, way, balance) });
  }
  const [described, pictured, colours] = [
    taughtValues(examples),
    picturedValues(shown),
    taughtColours(shown),
  ];
  const read = (look: Float32Array, description: Description): Testimony => {
    const sheets = sheetsOf(look);
    const [byNetwork, byPixels] = [described(description), pictured(sheets)];
    const fit = byNetwork.fit * byPixels.fit;
    const trust = Math.max(UNLIKE.leastTrust, fit ** UNLIKE.power);
    const together = (first: number[], second: number[]): number[] =>
      first.map((logit, i) => trust * (logit + second[i]));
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
  return { balance, resemblance: resemblanceOf(examples), read };
}
