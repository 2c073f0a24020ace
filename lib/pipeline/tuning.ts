/** When the piles are read and the table surveyed, and when sight of it counts as lost. */

export const CLOCK = {
  /** A frame that comes sooner is passed over. A card that is covered at once still gets two looks. */
  frameMs: 39,
  /** A pile is read this often whatever else is seen. */
  idleMs: 330,
  /** A card that is not yet plain is read again and again for this long after the pile last stirred. */
  curiousMs: 150,
  /** This share of a pile moving earns it a reading: about one fingertip. */
  stir: 0.02,
  /** Between surveys while no card is being followed, since the first play comes within a second. */
  searchMs: 200,
  surveyMs: 1000,
};

export const LOOK = {
  /** A hand over less of a card than this is the locator's noise. */
  free: 0.04,
  /** Framing times confidence, for a look that may teach the slant and stand for the pile. */
  plain: 0.8,
  /** How far a pile's place moves towards each new card, so that it follows a pile that creeps. */
  creep: 0.25,
};

export const CHOICE = {
  /** By how much merit a rival layout must lead, so that two alike don't take turns. */
  lead: 0.4,
  /** The merit of each new card that lands and stays on a layout's piles. */
  landing: 0.5,
  /** All the merit that a layout keeps once the camera is carried. A rival needs both side piles to beat it. */
  doubted: 1.4,
  /** Longer than a hand covers a pile to play, or sweeps it a little aside. */
  goneMs: 1200,
  /** After this long with nothing played, the next deal may lie anywhere. */
  newDealMs: 15_000,
};

export const SIGHT = {
  /** A longer wait for a frame, or a longer run of repeated ones, is a gap. */
  gapMs: 700,
  /** With no pile readable for this long, the table is lost. It leaves 2 s to say so. */
  unseenMs: 3000,
  /** Of the brightest cells, out of 255: nothing can be read, and reading suffers. */
  dark: 14,
  dim: 55,
  /** A sensor's noise renews more of the cells than this in every frame, so a repeat is a freeze. */
  lively: 0.6,
  /** Motion over this share of the picture never stops from one frame to the next. */
  abrupt: 0.004,
  /** The quickest hand takes this long to get to a pile. */
  reachMs: 150,
  /** Changes of light and jumps of the camera from frame to frame that spoil a reading. */
  flicker: 0.1,
  shake: 0.6,
  /** With no deal in this long, it says what a deal looks like. */
  patienceMs: 8000,
};
