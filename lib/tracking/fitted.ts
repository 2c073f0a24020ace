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

/** That a seat brought a card, by the signs of its `Trip` where that seat's arm lies... */
export const ARM = { grip: 7.05, showing: 3.58 };

/** ...and where its hand sets off from. */
export const ORIGIN = { coming: 9.33, closing: 3.56, hiding: 4.24, touching: -4.5, flight: 7.27 };

/** That a card came from the side pile, by `flipSigns`. */
export const FLIP = { always: -4.24, dwell: -1.46, lately: 6.25, between: 3.11, flight: 5.15 };
