import type { Piece } from '../../matches/media';
import { shownSpots } from '../capture/shown-picture';
import type { Sight } from '../worker/lookout';
import { PieceEncoder, usableCodecs } from './piece-encoder';
import { Store } from '../store';
import { contains, cropAround, MARGIN } from './table-crop';

/** Films the stacks and nothing else of the room, and follows them when the camera moves. */
export class TableFilmer {
  /** This browser has no video encoder that works. */
  readonly unable = new Store(false);
  /** Null until the browser has been asked. */
  private codecs: string[] | null = null;
  private encoder: PieceEncoder | null = null;
  private frameSize = '';

  constructor() {
    void usableCodecs().then((codecs) => (this.codecs = codecs));
  }

  /** Never throws. `onPiece` gets the pieces until the next `stop`. */
  film(sight: Sight, onPiece: (piece: Piece) => void): void {
    const { view, frame } = sight;
    if (this.encoder?.failed) this.giveUpCodec();
    const codec = this.codecs?.at(0);
    this.unable.set(this.codecs !== null && !codec);
    if (!codec || shownSpots(view).length === 0) return;
    const { picture } = frame;
    const row = view.stacks.filter(({ role }) => role !== 'draw');
    const needed = cropAround(row, MARGIN.inView, picture);
    const size = `${picture.width}×${picture.height}`;
    if (size !== this.frameSize) void this.stop();
    if (this.encoder && needed && !contains(this.encoder.crop, needed)) void this.stop();
    this.frameSize = size;
    try {
      const crop = !this.encoder && needed && cropAround(row, MARGIN.video, picture);
      if (crop) this.encoder = new PieceEncoder(codec, crop, onPiece);
      this.encoder?.add(sight);
    } catch {
      this.giveUpCodec();
    }
  }

  /** Resolves when every frame so far has been handed over. */
  async flush(): Promise<void> {
    await this.encoder?.flush();
  }

  async stop(): Promise<void> {
    const { encoder } = this;
    this.encoder = null;
    await encoder?.close();
  }

  /** A browser also closes an encoder that was long idle, which says nothing against its codec. */
  private giveUpCodec(): void {
    if (!this.encoder?.worked) this.codecs = this.codecs?.slice(1) ?? null;
    void this.stop();
  }
}
