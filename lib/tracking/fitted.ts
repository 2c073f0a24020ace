// The weights of logistic regressions, as `npm run bench:fit` prints them. They were fitted to rendered
// games in the fitting styles and to Hexal rounds; docs/accuracy.md has the seeds.

/** That a sighting is of a card that lies on top, by `Sighting.signs`. */
export const LYING = {
  always: 0.16,
  quality: 0.17,
  confidence: 0.32,
  looks: 1.29,
  rest: -0.47,
  drift: -1.33,
  free: 3.62,
  freeRest: -0.51,
  cover: -0.9,
  release: -0.23,
  larger: -11.13,
  smaller: -3.69,
  away: -2.96,
  buried: -0.02,
  ended: -1.05,
};

/** The bearing of the arm that brought a card, by `tripSigns`. */
export const ARM = {
  hand: 0.4,
  forearm: 1.49,
  joined: 2.04,
  handCame: 0.61,
  forearmCame: -1.15,
  closing: 4.55,
  front: 1.7,
  beside: 3.28,
  grip: -0.64,
  flight: 5.55,
};

/** The bearing that its hand set off from. */
export const ORIGIN = { front: 12.13, handCame: 1.81, beside: 2.72, flight: 9.47 };

/** That a card came from the side pile, by `flipSigns`. */
export const FLIP = { always: -4.68, dwell: -0.85, lately: 6.35, between: 3.77, flight: 5.01 };
