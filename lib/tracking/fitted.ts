// The weights of logistic regressions, as `npm run bench:fit` prints them. They were fitted to rendered
// games in the fitting styles and to Hexal rounds; docs/accuracy.md has the seeds.

/** That a sighting is of a card that lies on top, by `Sighting.signs`. */
export const LYING = {
  always: -0.09,
  quality: 0.22,
  confidence: 0.3,
  looks: 1.26,
  rest: -0.18,
  drift: -1.94,
  free: 1.68,
  freeRest: -0.59,
  cover: -0.14,
  release: -0.13,
  larger: -9.31,
  smaller: -2.36,
  away: -4.95,
  buried: 0.44,
  ended: -0.95,
};

/** That a seat brought a card, by the signs of its `Trip` where that seat's arm lies... */
export const ARM = { grip: 6.75, showing: 3.55 };

/** ...and where its hand sets off from. */
export const ORIGIN = { coming: 11.44, closing: 4.09, hiding: 3.36, touching: -3.47, flight: 6.37 };

/** That a card came from the side pile, by `flipSigns`. */
export const FLIP = { always: -4.24, dwell: -1.41, lately: 6.51, between: 3.04, flight: 4.62 };
