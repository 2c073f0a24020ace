/** The decoder's numbers that are reasoned. Those that are fitted to rendered games are in fitted.ts. */

export const SIGHTING = {
  /** A look that is less likely than this to be right adds only noise. */
  faintest: 0.08,
  /** A bold cloth can make the reader doubt a true outline, so a plain index counts for this much anyway. */
  leastFraming: 0.1,
  /** The chance that two readings are of one card that joins them, and when they lie in one place. */
  agree: 0.2,
  agreeInPlace: 0.03,
  /** While a card lands, the locator can go back and forth between it and the one beneath for this long. */
  joinMs: 130,
  /** A sighting is weighed afresh with each look for this long, which is longer than a hand dwells. */
  openMs: 1200,
  /** For this long, the hand on a card is the one that brought it. */
  firstMs: 150,
  /** In card lengths: what the locator's outline of a lying card wanders by. */
  still: 0.035,
  /** A hand can't hold a card still for this long unseen. */
  laidMs: 250,
  /** In card lengths: a card this far from the pile's middle juts out by half its width. */
  offPile: 0.3,
  /** In card lengths: a card that a hand carries past moves further than this between two looks. */
  passing: 0.1,
  /** However well it reads, a card that never stops may be passing over in a hand. */
  unrested: 0.8,
  /** A hand over less of a card than this is the locator's noise. */
  free: 0.04,
  /** However sure the reader is, a value is wrong this often. It has been on none of 640 photographs. */
  misread: 0.0004,
  candidates: 5,
};

export const BEAM = {
  /** Enough for a few doubtful cards times the counts that earlier doubts have left. */
  width: 100,
  /** A story this much less likely than the best is dropped: less than two misreadings. */
  least: 3e-6,
  /** Stories that differ only in what happened longer ago than this, and stand alike, are one. */
  mergeMs: 3500,
};

/** How players behave, each as a chance. */
export const HABIT = {
  /** One card in thirty is illegal. */
  foul: 0.03,
  /** Of a card that comes within the rules' time for a race, that it was meant for the former top. */
  race: 0.25,
  /** That one hand lays a second card before it has had time to fetch one. */
  twoAtOnce: 0.03,
  /** Where the rules allow runs, that a trip has one more card hidden under its top one. */
  run: 0.25,
  /** That a player who is out has forgotten to slap, and the other plays on. */
  forgetsSlap: 0.1,
  /** That a player has a card in each hand, one for each pile. */
  bothHands: 0.15,
  /** That the next thing on a pile is its top card going back: one that must, and one that needn't. */
  goesBack: 0.7,
  regretted: 0.003,
  /** Of a card just after a hand has emptied, that it was already on its way. */
  late: 0.25,
  /** That a card is played while one pile still waits for its half of a flip. */
  halfFlip: 0.05,
  /** How much likelier two cards are to land on different piles at once in a flip than in play. */
  together: 4,
  /** That a card with a hand still on it is only being held over the pile. */
  held: 0.02,
  /** That players who could go on don't, for however long: about once in a game. */
  distracted: 0.02,
  /** That the moment between two cards, or in which a hand lets go of one, is missed. */
  unshown: 0.05,
  /** That the card beneath a new one has been shifted, or a pile squared up. */
  nudged: 0.05,
  /** That a card which is in the piles lands again, because it was misread before. */
  repeated: 0.01,
};

export const TIMING = {
  /** No hand fetches a second card sooner than this, and no second hand gets to the pile sooner than that. */
  oneHandMs: 250,
  twoHandsMs: 90,
  /** How far the time of a touch may be out. */
  slackMs: 70,
  /** A stall lasts this many of the players' usual gaps between cards, and at least so long. */
  stallGaps: 3,
  stallMs: 2500,
  /** How sharply waits of both kinds gather round their usual length, as the shape of a log-logistic. */
  shape: 3,
  /** A pile is hidden for this long by an ordinary play. */
  hiddenMs: 350,
  /** That a card lands unseen in that time. It grows steeply with longer, up to the second figure. */
  unseen: 0.004,
  mostUnseen: 0.2,
  /** A slap follows the last card within this time, unless it is forgotten. */
  slapMs: 2000,
  /** After this long out of sight, the pile may show anything. */
  anythingMs: 8000,
};

export const SEAT = {
  /** How a player's bearings vary from card to card, as a share of the angle between two seats. */
  spread: 0.11,
  /** In radians: most reach with the right arm, which lies this far round from their place. */
  rightArm: -0.2,
  /** That the arms mislead altogether. */
  misled: 0.003,
};

export const SLAP = {
  /** The share of a card that a flat hand covers, and below which the hand has lifted. */
  cover: 0.45,
  lifted: 0.3,
  /** A hand that only passes over is gone sooner. */
  leastMs: 90,
  /** That a given player's hand covers a pile for another reason, just when a slap would come. */
  stray: 0.025,
};
