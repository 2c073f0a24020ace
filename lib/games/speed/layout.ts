import { cross, distance, dot, minus, times } from '../../vision/image/geometry';
import type { Layout, Layouts, Stack, Survey } from '../layout';

/** In card lengths. From the table's end, the far gaps are foreshortened to under half a card. */
const GAP = { narrowest: 0.35, widest: 2.5 };
/** With no side pile to bear them out, two faces must lie as centre piles do from above. */
const LONE_GAP = { narrowest: 0.7, widest: 2 };
/** The log of the sizes of two neighbours. A fan looks larger than perspective can make a card. */
const GROWTH = { usual: 0.25, most: 0.45 };
/** Beside a side pile's merit of one: a centre card that was turned, put on the bare table, or found there. */
const FACE = { dealt: 1, bare: 0.8, midway: 0.3 };
/** The second opening card has followed the first by now. */
const OPENING_MS = 6000;

/** How unlike a deal these stacks are, in this order; infinite if they can't be one. */
function untidiness(row: Stack[]): number {
  const sizes = row.map(({ size }) => size);
  const size = sizes.reduce((a, b) => a + b) / row.length;
  const [first, last] = [row[0].centre, row[row.length - 1].centre];
  const along = times(minus(last, first), 1 / distance(first, last) / size);
  // Each gap is measured by the cards beside it, which are smaller at the far end.
  const gaps = row
    .slice(1)
    .map(
      (stack, i) =>
        (dot(minus(stack.centre, row[i].centre), along) * 2 * size) / (stack.size + row[i].size),
    );
  const offLine = Math.max(
    ...row.map(({ centre }) => Math.abs(cross(minus(centre, first), along))),
  );
  const { narrowest, widest } = row.length > 2 ? GAP : LONE_GAP;
  const growth = Math.max(...sizes.slice(1).map((own, i) => Math.abs(Math.log(own / sizes[i]))));
  const plausible = gaps.every((gap) => gap > narrowest && gap < widest) && growth < GROWTH.most;
  const uneven = 1.5 * Math.log(Math.max(...gaps) / Math.min(...gaps));
  return plausible ? 4 * offLine + uneven + 5 * Math.max(0, growth - GROWTH.usual) : Infinity;
}

function layoutOf(piles: Stack[], sides: (Stack | null)[], { t, watchedSince }: Survey): Layout {
  const present = sides.filter((side) => side !== null);
  const faces = piles.filter(({ faceDown }) => !faceDown);
  const openings = faces.map(({ turnedAt, since }) => {
    if (t - (turnedAt ?? since) > OPENING_MS) return 'midway';
    if (turnedAt !== null) return 'dealt';
    return since > watchedSince || present.some((side) => side.since < since) ? 'bare' : 'midway';
  });
  const row = [sides[0], ...piles, sides[1]].filter((stack) => stack !== null);
  const merit = openings.reduce((sum, opening) => sum + FACE[opening], present.length);
  // One face beside a back is a deal only if that face was a back a moment ago.
  const isDeal =
    present.length === sides.length && openings.every((opening) => opening === 'dealt');
  const whole = isDeal || faces.length === piles.length;
  const fresh = faces.length === 0 || openings.includes('dealt');
  // A hand of cards that is picked up beside a back looks the same as half an opening.
  const opening =
    faces.length === 1 ? null : fresh ? 'dealt' : openings.includes('midway') ? 'midway' : 'bare';
  return {
    piles,
    sides,
    opening,
    faceUp: faces.length > 0,
    merit: whole ? merit - untidiness(row) : -Infinity,
  };
}

/** Each pair of stacks as the centre piles, from left to right or top to bottom, with its best side piles. */
function guesses(survey: Survey): Layout[] {
  const { stacks } = survey;
  const backs = stacks.filter(({ faceDown }) => faceDown);
  return stacks.flatMap((first) =>
    stacks.flatMap((second) => {
      const { x, y } = minus(second.centre, first.centre);
      if ((Math.abs(x) > Math.abs(y) ? x : y) <= 0) return [];
      const beside = (pile: Stack, other: Stack): (Stack | null)[] => [
        null,
        ...backs.filter((side) => side !== other && untidiness([side, pile, other]) < 3),
      ];
      return beside(first, second)
        .flatMap((left) =>
          beside(second, first).map((right) => layoutOf([first, second], [left, right], survey)),
        )
        .reduce((best, layout) => (layout.merit > best.merit ? layout : best));
    }),
  );
}

export const SPEED_LAYOUTS: Layouts = {
  movesAside: false,
  handles: 4,
  byHand: ([left, first, second, right]) => ({ piles: [first, second], sides: [left, right] }),
  guesses,
};
