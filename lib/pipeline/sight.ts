import type { LossCause } from '../log/log';
import { coreOf, type Scene } from '../table/scene';
import { STACKS } from '../table/tuning';
import type { Observation } from '../tracking/evidence';
import type { DealtTable } from './dealt-table';
import type { Advice } from './table-view';
import { SIGHT } from './tuning';

/** The advice that, when the piles can't be read, is the likely cause. */
const CAUSES = ['flicker', 'too-dark', 'shaking', 'glare'] as const;

/** Whether the table can be seen, and why not. */
export class Sight {
  lost: LossCause | null = null;
  /** When anything last moved in the picture. */
  stirredAt = -Infinity;
  /** When a frame last differed from its forerunner, and how much had been moving in both. */
  private fresh = { t: -Infinity, stir: 0 };
  private stir = 0;
  /** No gap begins before the first frame, though what it dates from may never have happened. */
  private firstAt: number | null = null;
  /** The least share of the cells that a frame has renewed lately. */
  private liveliness = 0;

  /** The first cause stands, or a hand that comes and goes would have it said again and again. */
  lose(t: number, cause: LossCause): Observation[] {
    if (this.lost === cause || (this.lost && this.lost !== 'frames-stopped')) return [];
    this.lost = cause;
    return [{ type: 'lost', t: Math.max(t, this.firstAt ?? t), cause }];
  }

  /**
   * Null unless the frame is a frozen one. A clean camera shows a still table as the same frame
   * again too, but only a freeze stops a noisy picture or a moving hand dead.
   */
  frozen({ thumbnail }: Scene, t: number): Observation[] | null {
    const stoppedDead = this.liveliness > SIGHT.lively || this.fresh.stir > SIGHT.abrupt;
    if (thumbnail.renewed > 0 || !stoppedDead) return null;
    return t - this.fresh.t > SIGHT.gapMs ? this.lose(this.fresh.t, 'frames-stopped') : [];
  }

  /** Takes in a steadied frame that came `stepMs` after the last. */
  note(scene: Scene, table: DealtTable | null, t: number, stepMs: number): Observation[] {
    const { stirredAt } = this;
    const { renewed } = scene.thumbnail;
    if (renewed > 0) {
      const goesOn = t - this.fresh.t < SIGHT.gapMs;
      this.liveliness = goesOn ? Math.min(renewed, this.liveliness + stepMs / 1000) : 0;
      this.fresh = { t, stir: Math.min(this.stir, scene.stir) };
    }
    this.stir = scene.stir;
    this.firstAt ??= t;
    if (scene.stir > SIGHT.abrupt / 4) this.stirredAt = t;
    if (!table?.started || stepMs > SIGHT.reachMs || t - stirredAt < SIGHT.gapMs) return [];
    // No hand gets from rest to a pile between two frames, so the stillness was a frozen picture.
    const jumped = table.piles.some(
      ({ place }) => scene.shareOf('moving', coreOf(place)) > STACKS.hidden,
    );
    return jumped ? this.lose(stirredAt, 'frames-stopped') : [];
  }

  /** Loses or finds the table by whether its piles can be read. A bare place counts where piles move aside. */
  check(table: DealtTable, movesAside: boolean, advice: Advice[], t: number): Observation[] {
    const unseen = table.piles.filter(
      (pile) => t - (movesAside ? pile.seenAt : table.shownAt(pile)) > SIGHT.unseenMs,
    );
    // A hand on one pile of two is no loss of sight: the referee asks for it to move.
    const blind = unseen.length === table.piles.length || unseen.some((pile) => !pile.isUnderHand);
    if (blind && table.started) {
      const cause = CAUSES.find((cause) => advice.some(({ kind }) => kind === cause));
      return this.lose(t, cause ?? (table.isUnderHand ? 'view-blocked' : 'unreadable'));
    }
    if (!this.lost) return [];
    this.lost = null;
    return [{ type: 'found', t }];
  }
}
