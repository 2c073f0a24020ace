import { JOKER } from '../../decks/standard/cards';
import { centreOf, shiftBetween, sizeOf, square, type Point } from '../image/geometry';
import type { Picture } from '../image/picture';
import { conclude, FRAMED, pool, type Reading } from './reading';
import { WELL_FRAMED, ZONE_IN_CARDS, type TopCardReader } from './top-card';

const TRIES = 3;
/** A card of the other game has no name to be sure of, yet it must outweigh a misreading. */
const OTHER_DECK_MERIT = 0.9;
/** No view can name a card of a deck that is not yet taught, and then the best outline must win. */
const NAMELESS_MERIT = 0.3;
/** The chance that outline and card are both right, above which no second view could add to it. */
const CERTAIN = 0.99;

const merit = ({ framing, rankConfidence, backConfidence, otherDeck }: Reading): number =>
  otherDeck ? OTHER_DECK_MERIT : framing * Math.max(rankConfidence, backConfidence, NAMELESS_MERIT);

const backing = (view: Reading): number => merit(view) * (view.fit ?? 1);

/** Pools the views that agree on an outline, and takes the outline that most of them stand behind. */
function consensus(reader: TopCardReader, views: Reading[]): Reading {
  const groups = views.map((view) =>
    views.filter(
      ({ outline }) => outline && view.outline && shiftBetween(outline, view.outline) < 0.1,
    ),
  );
  const support = (group: Reading[]): number => group.reduce((sum, view) => sum + backing(view), 0);
  const group = groups.reduce((best, next) => (support(next) > support(best) ? next : best));
  if (group.length === 0) return views[0];
  const best = group.reduce((a, b) => (backing(b) > backing(a) ? b : a));
  const evidence = pool(
    group.map((view) => ({
      evidence: view.evidence,
      weight: view.framing * (view.fit ?? 1) + 1e-6,
    })),
  );
  const otherDeck = group.filter((view) => view.otherDeck).length >= group.length / 2 || undefined;
  return conclude({ ...best, evidence, otherDeck }, reader.identify);
}

/** Looks at a pile of known place and size from several angles, until the answer is plain. */
export async function readClosely(
  reader: TopCardReader,
  picture: Picture,
  pile: { centre: Point; size: number },
  earlier: Reading[] = [],
): Promise<Reading> {
  const views = [...earlier];
  for (const [width, turn] of reader.views) {
    // A close view would cut the card off unless an outline aims it.
    const aim = width < ZONE_IN_CARDS && views.length > 0 && consensus(reader, views).outline;
    const zone = aim
      ? square(centreOf(aim), sizeOf(aim) * width, turn)
      : square(pile.centre, pile.size * ZONE_IN_CARDS, turn);
    views.push(await reader.read(picture, zone, TRIES));
    if (views.every((view) => merit(view) > 0.97 && view.card === views[0].card)) break;
  }
  return consensus(reader, views);
}

/** What most of the glances that found no card saw instead. In a tie, a hand may hide a pile. */
function withoutCard(glances: Reading[]): Reading | undefined {
  const [empty, covered] = ['empty', 'covered'].map((wanted) =>
    glances.filter(({ state }) => state === wanted),
  );
  return (empty.length > covered.length ? empty : covered).at(0);
}

/** Reads the pile at the centre of a picture, whose card may be a third of it or nearly all. */
export async function readStill(reader: TopCardReader, picture: Picture): Promise<Reading> {
  const middle = { x: picture.width / 2, y: picture.height / 2 };
  const side = Math.max(picture.width, picture.height);
  const glances: Reading[] = [];
  for (const zoom of [1.1, 0.7, 1.6]) {
    const glance = await reader.read(picture, square(middle, side * zoom), TRIES);
    if (glances.length === 0 && glance.card && glance.confidence > CERTAIN) return glance;
    glances.push(glance);
    if (merit(glance) > 0.8) break;
  }
  const first = consensus(reader, glances);
  const bare = withoutCard(glances);
  if (!first.outline) return bare ?? first;
  const pile = { centre: centreOf(first.outline), size: sizeOf(first.outline) };
  const reading = await readClosely(reader, picture, pile, glances);
  // A look that found no card outweighs a doubtful outline with nothing readable in it.
  const unreadable = reading.framing < WELL_FRAMED && merit(reading) < FRAMED;
  // Any picture can pass for a joker's, so a joker can't prove most glances wrong as a rank can.
  const outvoted =
    reading.card === JOKER && glances.filter(({ outline }) => !outline).length > glances.length / 2;
  return bare && (unreadable || outvoted) ? bare : reading;
}
