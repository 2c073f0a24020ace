/** How a simulated tracker errs. Each figure is a chance per card unless it says otherwise. */
export interface Noise {
  /** No landing is reported. The next card on that pile shows the extra visit nine times in ten. */
  missed: number;
  unread: number;
  /** The share of doubtful ranks, suits and seats. See `doubt` in sightings.ts. */
  hardRank: number;
  hardSuit: number;
  hardSeat: number;
  /** The card's path says little about the side pile, or the wrong thing. */
  doubtfulPath: number;
  /** A hand came to the pile and left nothing. */
  idleVisit: number;
  /** A flip's second card comes two to four seconds late. */
  lateTwin: number;
  /** The table is lost for half a second to three seconds. */
  gap: number;
  /** Per game. */
  drawPilesHidden: number;
}

export const NOISE = {
  none: {
    missed: 0,
    unread: 0,
    hardRank: 0,
    hardSuit: 0,
    hardSeat: 0,
    doubtfulPath: 0,
    idleVisit: 0,
    lateTwin: 0,
    gap: 0,
    drawPilesHidden: 0.3,
  },
  light: {
    missed: 0.002,
    unread: 0.002,
    hardRank: 0.02,
    hardSuit: 0.03,
    hardSeat: 0.05,
    doubtfulPath: 0.1,
    idleVisit: 0.03,
    lateTwin: 0.03,
    gap: 0.002,
    drawPilesHidden: 0.3,
  },
  heavy: {
    missed: 0.01,
    unread: 0.01,
    hardRank: 0.1,
    hardSuit: 0.15,
    hardSeat: 0.2,
    doubtfulPath: 0.3,
    idleVisit: 0.1,
    lateTwin: 0.1,
    gap: 0.01,
    drawPilesHidden: 0.3,
  },
} satisfies Record<string, Noise>;
