// npm run bench:fit -- [--evidence FOLDER] GAMES... prints lib/tracking/fitted.ts. See docs/accuracy.md.
import { parseArgs } from 'node:util';
import { gameOf } from '../../lib/games/rules';
import { arrivalOf } from '../../lib/tracking/arrival';
import type { Observation } from '../../lib/tracking/evidence';
import { ARM, FLIP, LYING, ORIGIN } from '../../lib/tracking/fitted';
import { Seating } from '../../lib/tracking/seating';
import type { Sighting } from '../../lib/tracking/sighting';
import { Sightings } from '../../lib/tracking/sightings';
import { flipSigns, touchOf, tripOf, type Moment, type Trip } from '../../lib/tracking/trips';
import { SIGHTING } from '../../lib/tracking/tuning';
import { likeliest } from '../../lib/vision/chances';
import { rulesOf, savedEvidence, videosIn } from './games/evidence';
import { regression, type Choice } from './games/regression';
import { playersOf, truthOf, type TrueCall, type Truth } from './games/truth';

/** A card that is read this shortly before it touches is as good as laid. */
const IN_THE_AIR_MS = 150;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { evidence: { type: 'string', default: '.cache/evidence' } },
});
const examples = { LYING: [], FLIP: [], SEAT: [] } as Record<string, Choice[]>;

const yesOrNo = (signs: Record<string, number>, yes: boolean, weight = 1): Choice => ({
  options: [Object.values(signs), Object.values(signs).map(() => 0)],
  right: [yes, !yes],
  weight,
});

/** When each card lay on top of its pile, in milliseconds. */
function spellsOf({ calls, extras = [] }: Truth) {
  const landings = [...calls, ...extras.filter(({ type }) => /^(beaten|late)-card$/.test(type))];
  const events = landings.filter(({ card }) => card).sort((a, b) => a.t - b.t);
  const piles: TrueCall[][] = [[], []];
  return events.flatMap((event, i) => {
    const pile = piles[event.pile ?? 0];
    if (event.type === 'take-back') pile.pop();
    else pile.push(event);
    const next = events.slice(i + 1).find((later) => later.pile === event.pile);
    const top = pile.at(-1);
    return top
      ? { top, isNew: top === event, from: 1000 * event.t, until: 1000 * (next?.t ?? Infinity) }
      : [];
  });
}

/** Each sighting as it stood after each look that changed it. */
function replayed(evidence: Observation[]) {
  const sightings = new Sightings();
  const moments: Moment[][] = [[], []];
  const states: { sighting: Sighting; card: number; t: number; signs: Sighting['signs'] }[] = [];
  for (const seen of evidence) {
    if (seen.type !== 'watching') continue;
    const { t } = seen;
    sightings.open = sightings.open.filter(({ from }) => t - from < SIGHTING.openMs);
    seen.piles.forEach((pile, i) => {
      moments[i].push({ ...pile, t });
      for (const sighting of sightings.see(i, t, pile.look))
        if (!sighting.isBare)
          states.push({ sighting, card: sighting.card, t: sighting.until, signs: sighting.signs });
    });
  }
  return { moments, states };
}

function noteTrips(trips: { player: number; trip: Trip }[], players: number): void {
  const seating = new Seating(players);
  for (const { trip } of trips) seating.learn(trip);
  // The referee numbers the seats as it likes, so a player's is the one that gets most of their cards.
  const votes = Array.from({ length: players }, () => Array<number>(players).fill(0));
  for (const { player, trip } of trips) votes[player][likeliest(seating.chances(trip))]++;
  for (const { player, trip } of trips) {
    const options = seating.signsOf(trip).map((signs) => Object.values(signs));
    const right = options.map((_, seat) => seat === likeliest(votes[player]));
    examples.SEAT.push({ options, right, weight: 1 });
  }
}

for (const video of videosIn(positionals)) {
  const [truth, evidence] = [truthOf(video), savedEvidence(values.evidence, video)];
  if (!evidence) continue;
  const rules = rulesOf(truth);
  const { deck, judged } = gameOf(rules).odds(rules);
  const spells = spellsOf(truth);
  const { moments, states } = replayed(evidence);
  const spellOf = ({ sighting, card, t }: (typeof states)[number], swap: number) =>
    spells.find(
      ({ top, from, until }) =>
        top.pile === (sighting.pile ^ swap) &&
        judged(deck.indexOf(top.card ?? '')) === judged(card) &&
        t > from - IN_THE_AIR_MS &&
        sighting.from < until + IN_THE_AIR_MS,
    );
  const matched = (swap: number): number => states.filter((state) => spellOf(state, swap)).length;
  const swap = +(matched(1) > matched(0));
  // A game in which the wrong stacks were watched would teach nothing true.
  if (matched(swap) < states.length / 2) continue;
  const trips: { player: number; trip: Trip }[] = [];
  const met = new Set<unknown>();
  for (const state of states.filter(
    ({ t }) => t < spells[spells.length - 1].from + SIGHTING.openMs,
  )) {
    const spell = spellOf(state, swap);
    examples.LYING.push(yesOrNo(state.signs, !!spell));
    if (!spell?.isNew || met.has(spell)) continue;
    met.add(spell);
    const { sighting } = state;
    const { player, type } = spell.top;
    const near = moments[sighting.pile].filter(({ t }) => Math.abs(t - sighting.from) < 3000);
    const arrival = arrivalOf(near, sighting);
    const trip = tripOf(near, arrival);
    if (player !== undefined) trips.push({ player, trip });
    const signs = flipSigns(near, touchOf(arrival), sighting.pile, trip);
    // Plays are five times as common, and the decoder wants odds that leave that out.
    if (signs && spells.indexOf(spell) > 1)
      examples.FLIP.push(yesOrNo(signs, type === 'flip', type === 'flip' ? 5 : 1));
  }
  noteTrips(trips, playersOf(truth));
}

const fitted = new Map<string, number>();
for (const [name, start] of Object.entries({ LYING, FLIP, SEAT: { ...ARM, ...ORIGIN } })) {
  const { weights, loss } = regression(examples[name], Object.values(start));
  console.error(
    `${name}: ${examples[name].length} examples, with a mean loss of ${loss.toFixed(3)}`,
  );
  Object.keys(start).forEach((sign, i) => fitted.set(sign, +weights[i].toFixed(2)));
  for (const [part, signs] of Object.entries(
    name === 'SEAT' ? { ARM, ORIGIN } : { [name]: start },
  )) {
    const named = Object.keys(signs).map((sign) => `${sign}: ${fitted.get(sign)}`);
    console.log(`export const ${part} = { ${named.join(', ')} };`);
  }
}
