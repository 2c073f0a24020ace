import { likeliest, sigmoid, softmax } from '../../chances';
import { cardEnds, END } from '../../image/card-ends';
import type { Quad } from '../../image/geometry';
import type { Picture } from '../../image/picture';
import type { Network, Networks } from '../../runtime/networks';
import { FRAMED, type Evidence, type Seen } from '../reading';
import { TopCardReader, ZONE_IN_CARDS, type View } from '../top-card';
import { BACK, cardLook, OTHER_DESIGN, PRINTED, STANDARD, type Naming } from './description';
import { evidenceOf, identifyHexal, NO_EVIDENCE, underHand, valueChances } from './evidence';

/** Log odds of a standard card: below the first the sorter isn't asked, and above the second it is one. */
const STANDARD_ODDS = { unlikely: -6, plain: 1.5 };
/** Training mixes the decks, but a table holds the one in use, and a taught one may resemble another. */
export const ODDS_OF_DECK_IN_USE = Math.log(30);

/** The edge of a pale card with no border shows only from close by, and not from every angle. */
const VIEWS: View[] = [
  [1.5, 0.35],
  [1.3, 1.1],
  [1.5, 1.9],
  [ZONE_IN_CARDS, 0],
  [1.3, 3.3],
  [1.5, 4.2],
];

/** What a look comes to. `kind` and `framing` are the network's own, before any taught deck's say. */
export interface Judged {
  kind: number[];
  framing: number;
  seen: Pick<Seen, 'framing' | 'fit' | 'evidence'>;
}

export function judgedAsPrinted(naming: Naming): Judged {
  const { kind } = naming;
  const framing = sigmoid(naming.framing[0]);
  const unknown = Math.max(kind[OTHER_DESIGN] - ODDS_OF_DECK_IN_USE, kind[STANDARD]);
  const evidence = evidenceOf([kind[PRINTED], kind[BACK], unknown], naming);
  return { kind, framing, seen: { framing, fit: 1, evidence } };
}

/** Reads a Hexal card's colour, shape and number from the whole of its face. */
export abstract class HexalReader extends TopCardReader {
  readonly identify: TopCardReader['identify'] = (evidence) => {
    const identity = identifyHexal(evidence);
    return { ...identity, rankConfidence: Math.min(identity.rankConfidence, this.surest) };
  };
  override readonly views = VIEWS;
  protected readonly noEvidence = NO_EVIDENCE;
  protected override readonly underHand = underHand;
  /** No reading is given as likelier than this. */
  protected surest = 1;

  constructor(
    networks: Networks,
    readonly network: Network,
  ) {
    super(networks);
  }

  chancesOf(evidence: Evidence): { face: number; values: number[][] } {
    const values = valueChances(evidence).map((chances) =>
      chances.map((chance) => this.surest * chance + (1 - this.surest) / chances.length),
    );
    return { face: softmax(evidence.kinds)[0], values };
  }

  protected abstract judge(look: Float32Array): Promise<Judged>;

  protected async readOutline(picture: Picture, outline: Quad): Promise<Omit<Seen, 'hand'>> {
    const look = cardLook(picture, outline);
    const { kind, framing, seen } = await this.judge(look);
    if (framing >= FRAMED && (await this.looksStandard(picture, outline, kind)))
      return { outline, look, framing, evidence: NO_EVIDENCE, otherDeck: true };
    return { ...seen, outline, look };
  }

  /** A court card is much like some invented designs, so Speed's sorter has a say too. */
  private async looksStandard(picture: Picture, outline: Quad, kind: number[]): Promise<boolean> {
    const odds = kind[STANDARD] - Math.max(kind[PRINTED], kind[OTHER_DESIGN]);
    if (odds < STANDARD_ODDS.unlikely || likeliest(kind) === BACK) return false;
    const [ends] = await this.networks.sorter.run({ ...END, values: cardEnds(picture, outline) });
    return odds - (ends[0] + ends[1]) / 2 > STANDARD_ODDS.plain;
  }
}
