import { isSame } from '../../matches/same';
import type { Standing } from '../../session/session';
import type { Voice } from '../audio/voice';
import { Store } from '../store';
import { remark, type Announcement } from './announcement';
import { Asides } from './asides';
import type { Seated } from './match-seats';
import { waitsAt, type ShownWait } from './waits';

/** Keeps a table's waits on the screen, and gives the voice its asides, by the camera's clock. */
export class Timekeeper {
  readonly waits = new Store<ShownWait[]>([]);
  readonly asides = new Asides();
  private now = 0;
  private isAside = false;

  constructor(
    private readonly voice: Voice,
    private readonly show: (announcement: Announcement) => void,
  ) {
    voice.cues.subscribe(
      ({ words }) => words && !this.isAside && this.asides.called(words, this.now),
    );
  }

  /** Takes every frame, after the referee has had it. */
  tick(t: number, table: Standing & Seated, silent: boolean): void {
    this.now = t;
    const waits = waitsAt(table.sheet, table.names, t);
    const shown = waits.map(({ words, seconds }) => ({ words, seconds }));
    if (!isSame(shown, this.waits.get())) this.waits.set(shown);
    const aside = this.asides.at(t, waits, table);
    if (aside?.shown && aside.words) this.show(remark(aside.words, null, t));
    if (!aside || silent) return;
    this.isAside = true;
    this.voice.sound(aside.tone, aside.words);
    this.isAside = false;
  }
}
