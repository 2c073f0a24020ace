/** What the referee needs before it speaks. Each chance is a share of the stories' weight. */

export const NEEDED = {
  /** A wrong play or flip costs only a withdrawal. */
  most: 0.85,
  /** An accusation or a result. */
  nearlyAll: 0.97,
  /** To name a player, or to change the name. */
  seat: 0.7,
  /** A call with less than this behind it is withdrawn, and an outcome with more is asked about. */
  some: 0.25,
  /** A card with this chance of being a foul is never passed without a question. */
  suspect: 0.2,
};

export const WAIT = {
  /** How long the stories may stay split before it asks. A call is no use after three seconds. */
  askMs: 2200,
  /** A card that is still in a hand may be withdrawn, so it is not queried until this. */
  heldMs: 2700,
  /** Calls older than this are changed only when a pause or a result shows the counts. */
  reviewMs: 6000,
  /** The quiet before a win, in case the deal was not as set. A draw pile that went in time shortens it. */
  winMs: 1400,
  /** The default quiet before "Both stuck?". */
  stallMs: 4000,
  /** ...or so many of these players' usual gaps between cards, if that is longer. */
  stallGaps: 3,
  /** Before a prompt or a reminder is repeated. */
  repeatMs: 10_000,
  /** For a card that may still be in the air, before a stall is proved or half a flip asked for. */
  airMs: 600,
  /** An unproved draw comes this long after a stall would have been prompted. */
  drawMs: 3000,
  /** A first card that comes this soon after a win shows that the round is still on. */
  sameRoundMs: 8000,
};

/** For answers that are given with the cards. */
export const ANSWER = {
  /** Players are told "for a second". Nothing that merely passes over a pile stays this long. */
  shownMs: 300,
  /** A look is plain with a reading this sure, and no more than a fingertip on the card. */
  quality: 0.9,
  cover: 0.1,
  /** A card that goes back sooner after its query was going back anyway. */
  heardMs: 1000,
  /** A card that returns sooner was only slid off, to show the one beneath. */
  staysBackMs: 3000,
  /** The time to say a question with its answers, and to act on it. */
  sayingMs: 12_000,
  /** Before those who had no pile to answer on are asked, and until they have heard their names. */
  nextMs: 25_000,
  changeMs: 3000,
};

/** For a card that is laid while its player should wait. */
export const HOLD = {
  /** A card this near the end of the wait is let through: nobody counts more exactly. */
  graceMs: 400,
  /** A card this soon after a foul was called, or after the first of a run, was on its way already. */
  onItsWayMs: 1200,
};
