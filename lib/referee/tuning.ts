/** Every threshold by which the referee weighs what it sees. The rules' own are in games/speed. */

export const READING = {
  /** A rank this likely is called at once when it is legal. */
  fair: 0.8,
  /** A foul needs this of the card and of the one beneath. */
  sure: 0.97,
  /** A card that is already in the piles is believed this much at most. */
  repeated: 0.6,
  /** A suit this likely tells "the same seven again" from another seven. */
  sureSuit: 0.9,
  /** Below this chance a call names no player. */
  namedSeat: 0.55,
};

export const LANDING = {
  /** The longest wait for `settled`. */
  settleMs: 1000,
  /** A card that leaves this soon after landing, never having settled, was only held there. */
  heldMs: 600,
  /** A pile hidden this long has room for an unseen card, even in one visit. */
  hiddenMs: 1500,
  /** Two cards of one trip count as laid together when they touch this close. */
  togetherMs: 300,
  /** Added to the race window before a would-be beaten card is called a foul. */
  raceSlackMs: 200,
  /** An innocent explanation this likely turns a foul into a query. */
  doubt: 0.08,
};
