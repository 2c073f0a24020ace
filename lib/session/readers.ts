import type { Deck } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import { gameOf, seatCount } from '../games/rules';
import type { PileReader } from '../pipeline/watched-pile';
import { Watcher } from '../pipeline/watcher';
import { CardReader } from '../vision/read/card-reader';
import { startPrintedDeckReader } from '../vision/read/hexal/printed-deck-reader';
import type { HexalReader } from '../vision/read/hexal/reader';
import { startTaughtDeckReader } from '../vision/read/hexal/taught-deck-reader';
import type { TaughtDeckReader } from '../vision/read/hexal/taught-deck-reader';
import { MirrorTrial } from '../vision/read/mirror-trial';
import { modelVersion } from '../vision/runtime/model-version';
import type { ModelFiles, Networks } from '../vision/runtime/networks';
import type { TaughtPicture } from '../vision/teach/hexal/taught-deck';

/** The same networks and taught deck, with a memory of its own: one camera's picture may be mirrored. */
export const forCamera = <Reader extends PileReader>(reader: Reader): Reader =>
  Object.assign(Object.create(reader), { mirror: new MirrorTrial() });

/** Each deck's card reader. Its networks are loaded when it is first wanted, and then shared. */
export class Readers {
  readonly standard: CardReader;
  private printed?: HexalReader;
  private general?: TaughtDeckReader;
  private taught = false;
  private readonly byDeck: Record<string, () => Promise<PileReader>> = {
    standard: async () => this.standard,
    hexal: async () =>
      this.taught
        ? this.teachable()
        : (this.printed ??= await startPrintedDeckReader(this.files, this.networks)),
  };

  constructor(
    readonly networks: Networks,
    readonly files: ModelFiles,
  ) {
    this.standard = new CardReader(networks);
  }

  of(deck: Deck): Promise<PileReader> {
    return this.byDeck[deck.id]();
  }

  /** Names the weights that read this deck now. */
  version(deck: Deck): Promise<string> {
    return modelVersion(this.files, deck.networks(this.taught));
  }

  /** The reader that can be taught a Hexal deck. */
  async teachable(): Promise<TaughtDeckReader> {
    return (this.general ??= await startTaughtDeckReader(this.files, this.networks));
  }

  /** Reads the taught deck of these pictures from now on, or the printed one if there are none. */
  async teach(pictures: readonly TaughtPicture[]): Promise<void> {
    this.taught = pictures.length > 0;
    if (this.taught || this.general) await (await this.teachable()).teach(pictures);
  }

  /** Turns one camera's frames into the evidence that a `Session` takes. */
  async watcher(rules: Rules): Promise<Watcher> {
    const { deck, layouts } = gameOf(rules);
    return new Watcher(this.networks, forCamera(await this.of(deck)), layouts, seatCount(rules));
  }
}
