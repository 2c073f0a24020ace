import { CardReader } from './card-reader';
import type { Quad } from './geometry';
import type { Picture } from './picture';
import { identify, type Seen } from './reading';

/** A card is evidence only when it reads this well one way or the other. */
const CLEAR = 0.95;
/** Of the mirror's lead over the plain picture, to which each card adds between -1 and 1. */
const BELIEVED = 0.4;
const PROVED = 2;
const DISPROVED = -0.8;
/** If this many cards don't show a mirror, there is none, or the deck reads well both ways. */
const ENOUGH_CARDS = 8;

type Face = Omit<Seen, 'hand'>;

function weigh({ evidence, framing }: Face) {
  const { likely, rankConfidence } = identify(evidence);
  return { card: likely[0], merit: framing * rankConfidence };
}

/**
 * Some webcams and selfie cameras mirror the picture, and a mirrored seven can pass for a six.
 * This reads the first few cards both ways, and keeps to the way that reads better.
 */
export class MirrorProofReader extends CardReader {
  /** Each card's best reading either way. A card that is read many times still counts once. */
  private readonly best = new Map<string, { plain: number; mirrored: number }>();
  private lead = 0;

  get mirrored(): boolean {
    return this.lead > BELIEVED;
  }

  private get decided(): boolean {
    const { lead, best, mirrored } = this;
    return lead > PROVED || lead < DISPROVED || (best.size >= ENOUGH_CARDS && !mirrored);
  }

  protected override async readOutline(picture: Picture, outline: Quad): Promise<Face> {
    const [a, b, c, d] = outline;
    const readPlain = () => super.readOutline(picture, outline);
    const readMirrored = async () => ({
      ...(await super.readOutline(picture, [b, a, d, c])),
      outline,
    });
    if (this.decided) return this.mirrored ? readMirrored() : readPlain();
    const plain = await readPlain();
    if (identify(plain.evidence).backConfidence > 0.5) return plain;
    const mirrored = await readMirrored();
    this.compare(plain, mirrored);
    return this.mirrored ? mirrored : plain;
  }

  private compare(...faces: [Face, Face]): void {
    const [plain, mirrored] = faces.map(weigh);
    const { card, merit } = mirrored.merit > plain.merit ? mirrored : plain;
    if (merit < CLEAR) return;
    const before = this.best.get(card) ?? { plain: 0, mirrored: 0 };
    const after = {
      plain: Math.max(before.plain, plain.merit),
      mirrored: Math.max(before.mirrored, mirrored.merit),
    };
    this.best.set(card, after);
    this.lead += after.mirrored - after.plain - (before.mirrored - before.plain);
  }
}
