import { ZONE_IN_CARDS, type CardReader } from './card-reader';
import { centreOf, shiftBetween, sizeOf, square, type Point } from './geometry';
import type { Picture } from './picture';
import { conclude, FRAMED, pool, type Reading } from './reading';

const TRIES = 3;
/** Turning the view shows the locator the same pile afresh. */
const TURNS = [0, 0.7, 2.2];

const merit = ({ framing, rankConfidence, backConfidence }: Reading): number =>
  framing * Math.max(rankConfidence, backConfidence);

/** Pools the views that agree on an outline, and takes the outline that most of them stand behind. */
function consensus(views: Reading[]): Reading {
  const groups = views.map((view) =>
    views.filter(
      ({ outline }) => outline && view.outline && shiftBetween(outline, view.outline) < 0.1,
    ),
  );
  const support = (group: Reading[]): number => group.reduce((sum, view) => sum + merit(view), 0);
  const group = groups.reduce((best, next) => (support(next) > support(best) ? next : best));
  if (group.length === 0) return views[0];
  const best = group.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const evidence = pool(
    group.map((view) => ({ evidence: view.evidence, weight: view.framing + 1e-6 })),
  );
  return conclude({ ...best, evidence });
}

/** Looks at a pile of known place and size from several angles, until the answer is plain. */
export async function readClosely(
  reader: CardReader,
  picture: Picture,
  pile: { centre: Point; size: number },
  earlier: Reading[] = [],
): Promise<Reading> {
  const views = [...earlier];
  for (const turn of TURNS) {
    views.push(
      await reader.read(picture, square(pile.centre, pile.size * ZONE_IN_CARDS, turn), TRIES),
    );
    if (views.every((view) => merit(view) > 0.97 && view.card === views[0].card)) break;
  }
  return consensus(views);
}

/** Reads the pile at the centre of a picture, whose card may be a third of it or nearly all. */
export async function readStill(reader: CardReader, picture: Picture): Promise<Reading> {
  const middle = { x: picture.width / 2, y: picture.height / 2 };
  const side = Math.max(picture.width, picture.height);
  const glances: Reading[] = [];
  for (const zoom of [1.1, 0.7, 1.6]) {
    glances.push(await reader.read(picture, square(middle, side * zoom), TRIES));
    if (glances.some((glance) => merit(glance) > 0.8)) break;
  }
  const first = consensus(glances);
  const bare = glances.find((glance) => glance.state === 'empty');
  if (!first.outline) return bare ?? first;
  const pile = { centre: centreOf(first.outline), size: sizeOf(first.outline) };
  const reading = await readClosely(reader, picture, pile, glances);
  return bare && reading.framing < FRAMED ? bare : reading;
}
