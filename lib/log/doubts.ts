/** What a stored call's evidence must show for each ruling, when a correction has it judged again. */

export const READING = {
  /** A rank this likely is taken as read. */
  fair: 0.8,
  /** A foul needs this of the card and of the one beneath. */
  sure: 0.97,
  /** ...and this, when one of the next likeliest cards would make the play legal. */
  beyondDoubt: 0.997,
  /** Below this chance a call names no player. */
  namedSeat: 0.55,
};

export const LANDING = {
  /** Two cards of one trip count as laid together when they touch this close. */
  togetherMs: 300,
  /** ...or this close, when the hand never left the first long enough for a sure reading. */
  togetherUnsureMs: 550,
  /** Added to the race window before a would-be beaten card is called a foul. */
  raceSlackMs: 200,
  /** An innocent explanation this likely turns a foul into a query. */
  doubt: 0.08,
  /** Among many seats, two cards less likely than this to be one player's were two players'. */
  otherHand: 0.3,
  /** A card this long after the one that emptied a hand may already have been on its way. */
  lateMs: 1200,
};
