import type { GameId } from '../games/any-game';
import type { Game } from '../games/game';
import type { PileReader } from '../pipeline/watched-pile';
import { Watcher } from '../pipeline/watcher';
import { CardReader } from '../vision/read/card-reader';
import { startPrintedDeckReader } from '../vision/read/hexal/printed-deck-reader';
import type { HexalReader } from '../vision/read/hexal/reader';
import {
  startTaughtDeckReader,
  type TaughtDeckReader,
} from '../vision/read/hexal/taught-deck-reader';
import { MirrorTrial } from '../vision/read/mirror-trial';
import type { ModelFiles, Networks } from '../vision/runtime/networks';
import type { TaughtPicture } from '../vision/teach/hexal/taught-deck';

/** The same networks and taught deck, with a memory of its own: one camera's picture may be mirrored. */
export const forCamera = <Reader extends PileReader>(reader: Reader): Reader =>
  Object.assign(Object.create(reader), { mirror: new MirrorTrial() });

/** Each game's card reader. Its networks are loaded when it is first wanted, and then shared. */
export class Readers {
  readonly standard: CardReader;
  private printed?: HexalReader;
  private general?: TaughtDeckReader;
  private taught = false;
  private readonly byGame: Record<GameId, () => Promise<PileReader>> = {
    speed: async () => this.standard,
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

  of(game: GameId): Promise<PileReader> {
    return this.byGame[game]();
  }

  /** The reader that can be taught a bought Hexal deck. */
  async teachable(): Promise<TaughtDeckReader> {
    return (this.general ??= await startTaughtDeckReader(this.files, this.networks));
  }

  /** Reads the bought deck of these pictures from now on, or our own if there are none. */
  async teach(pictures: readonly TaughtPicture[]): Promise<void> {
    this.taught = pictures.length > 0;
    if (this.taught || this.general) await (await this.teachable()).teach(pictures);
  }

  /** Turns one camera's frames into the evidence that a `Session` takes. */
  async watcher({ id, layouts, seats }: Game): Promise<Watcher> {
    return new Watcher(this.networks, forCamera(await this.of(id)), layouts, seats);
  }
}
