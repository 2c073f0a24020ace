import type { HexalCard } from '../../../games/hexal/cards';
import { startHexalNetwork } from '../../runtime/backend';
import { cardEnds, END } from '../../image/card-ends';
import { likeliest, sigmoid, softmax } from '../../chances';
import type { Quad } from '../../image/geometry';
import type { ModelFiles, Network, Networks } from '../../runtime/networks';
import type { Picture } from '../../image/picture';
import { FRAMED, type Evidence, type Identity, type Seen } from '../reading';
import { TopCardReader, ZONE_IN_CARDS, type View } from '../top-card';
import { BACK, cardLook, examine, OTHER_DESIGN, OURS, STANDARD } from './description';
import { evidenceOf, identifyHexal, NO_EVIDENCE, underHand, valueChances } from './evidence';
import type { TaughtPicture } from '../../teach/hexal/taught-deck';
import { witnessesFor, type Witnesses } from '../../teach/hexal/witnesses';

/** Log odds of a standard card: below the first the sorter isn't asked, and above the second it is one. */
const STANDARD_ODDS = { unlikely: -6, plain: 1.5 };
/** Training mixes the decks, but a table holds the one in use, and a taught one may resemble another. */
const ODDS_OF_DECK_IN_USE = Math.log(30);
/** A taught design can be misread the same way in every frame, so no reading of it is beyond doubt. */
const SUREST_TAUGHT = 0.99;

/** The edge of a pale card with no border shows only from close by, and not from every angle. */
const VIEWS: View[] = [
  [1.5, 0.35],
  [1.3, 1.1],
  [1.5, 1.9],
  [ZONE_IN_CARDS, 0],
  [1.3, 3.3],
  [1.5, 4.2],
];

/** Reads a Hexal card's colour, shape and number from the whole of its face. */
export class HexalReader extends TopCardReader<HexalCard> {
  readonly identify = (evidence: Evidence): Identity<HexalCard> => {
    const identity = identifyHexal(evidence);
    const surest = this.taught ? SUREST_TAUGHT : 1;
    return { ...identity, rankConfidence: Math.min(identity.rankConfidence, surest) };
  };
  override readonly views = VIEWS;
  protected readonly noEvidence = NO_EVIDENCE;
  protected override readonly underHand = underHand;
  private taught: Witnesses | null = null;

  constructor(
    networks: Networks,
    readonly network: Network,
  ) {
    super(networks);
  }

  /** Reads the deck of these lessons from now on, or our own if there are none. */
  async learn(lessons: readonly TaughtPicture[]): Promise<void> {
    this.taught = lessons.length > 0 ? await witnessesFor(this.network, lessons) : null;
  }

  chancesOf(evidence: Evidence): { face: number; values: number[][] } {
    const surest = this.taught ? SUREST_TAUGHT : 1;
    const values = valueChances(evidence).map((chances) =>
      chances.map((chance) => surest * chance + (1 - surest) / chances.length),
    );
    return { face: softmax(evidence.kinds)[0], values };
  }

  protected async readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>> {
    const look = cardLook(picture, outline);
    const answer = await examine(this.network, look, this.taught?.balance);
    const kind = [...answer.kind];
    const taught = this.taught?.read(look, answer);
    kind[OTHER_DESIGN] += taught?.kinship ?? 0;
    kind[STANDARD] -= this.taught?.resemblance ?? 0;
    const seen = { outline, look, framing: sigmoid(answer.framing[0]) };
    if (seen.framing >= FRAMED && (await this.looksStandard(picture, outline, kind)))
      return { ...seen, evidence: NO_EVIDENCE, otherDeck: true };
    const { fit, values } = taught ?? { values: answer, fit: 1 };
    const known = kind[taught ? OTHER_DESIGN : OURS];
    const unknown = taught
      ? Math.max(kind[OURS], kind[STANDARD]) - ODDS_OF_DECK_IN_USE
      : Math.max(kind[OTHER_DESIGN] - ODDS_OF_DECK_IN_USE, kind[STANDARD]);
    const framing = sigmoid(answer.framing[0] + (taught?.framing ?? 0));
    return { ...seen, framing, fit, evidence: evidenceOf([known, kind[BACK], unknown], values) };
  }

  /** A court card is much like some invented designs, so Speed's sorter has a say too. */
  private async looksStandard(picture: Picture, outline: Quad, kind: number[]): Promise<boolean> {
    const odds = kind[STANDARD] - Math.max(kind[OURS], kind[OTHER_DESIGN]);
    if (odds < STANDARD_ODDS.unlikely || likeliest(kind) === BACK) return false;
    const [ends] = await this.networks.sorter.run({ ...END, values: cardEnds(picture, outline) });
    return odds - (ends[0] + ends[1]) / 2 > STANDARD_ODDS.plain;
  }
}

/** Hexal has a locator of its own: one that knows so many designs takes clutter for a standard card. */
export async function startHexalReader(
  files: ModelFiles,
  networks: Networks,
): Promise<HexalReader> {
  const locator = await startHexalNetwork(files, networks, 'hexal-locator');
  return new HexalReader({ ...networks, locator }, await startHexalNetwork(files, networks));
}
