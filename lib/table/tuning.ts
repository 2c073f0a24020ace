/** The numbers by which the picture is steadied and the stacks are followed. */

export const STEADY = {
  /** Less contrast than this is a camera's noise, and no landmark. */
  faintest: 0.04,
  /** About what the outline of one card gives. */
  fewestLandmarks: 16,
  /** A fit that falls to this share of the last one in a single frame has slipped. */
  slipped: 0.8,
  /** Two unrelated pictures reach about half of this correlation by chance. */
  lost: 0.3,
  /** Longer than someone takes to pass in front of the camera. */
  lostMs: 700,
  /** In cells, the furthest jolt that is searched for: about a card's length. */
  jolt: 16,
};

export const BACKDROP = {
  /** What has lain still for longer than a hand dwells on a card is part of the table. */
  settleMs: 1000,
  /** It may be an arm for this much longer, by when a card in its hand has been asked about. */
  restMs: 2000,
  /** An arm must rest this long before the table beneath it is forgotten. */
  rememberMs: 20_000,
  /** The least difference that counts, as a share of a cell's brightness. */
  differs: 0.07,
  /** In cells, about how far an edge stays out of line after steadying. */
  edge: 0.15,
  /** How much light an arm's shadow takes in a room with one lamp. */
  shadow: 0.15,
};

export const STACKS = {
  /** In card lengths: less than stacks lie apart from the steepest camera. */
  same: 0.4,
  /** In card lengths: what the finder's guess at a lying stack wanders by. */
  still: 0.12,
  /** With this share of a stack under an arm, the finder can't be expected to see it. */
  hidden: 0.2,
  /** The reader's word that a stack is a back holds for as long as it could take to turn one unseen. */
  vettedMs: 1500,
};
