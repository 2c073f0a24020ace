import { BOT_STYLES, botDelay, type BotStyle } from '../games/bots';
import type { Scene, Sequel } from '../games/course';
import { oneByOne, type Action, type Position } from '../games/engine';
import type { Game } from '../games/game';
import type { Rules } from '../games/house-rules';
import { seededRandom, type Random } from '../games/random';
import { LEARNER, note, right, type Move, type Reply } from '../games/replies';
import { customsOf, gameOf, goesOn } from '../games/rules';
import { foldLog } from '../log/fold';
import { holdOn } from '../log/holds';
import { entriesBetween } from '../log/known-game';
import type { Log } from '../log/log';
import { secondCount } from '../log/phrases';

export interface Bot {
  name: string;
  speed: string;
  style: BotStyle;
}

export const BOTS: readonly Bot[] = [
  { name: 'Snail', speed: 'Very gentle', style: { ...BOT_STYLES.gentle, paceMs: 8000 } },
  { name: 'Tortoise', speed: 'Gentle', style: BOT_STYLES.gentle },
  { name: 'Rabbit', speed: 'Lively', style: BOT_STYLES.casual },
  { name: 'Fox', speed: 'Fast', style: BOT_STYLES.brisk },
  { name: 'Cheetah', speed: 'Merciless', style: { ...BOT_STYLES.furious, paceMs: 400 } },
];

/** Several bots of one kind are told apart by their seats. */
export const rivalName = ({ name }: Bot, seat: number, players: number): string =>
  players > 2 ? `${name} ${seat}` : name;

export const cardsLeftTo = (position: Position, seat: number): number =>
  position.hands[seat].length + gameOf(position.rules).engine.view(position).drawPiles[seat].length;

/** A game against one bot or several, all of one speed. Its times leave out the pauses. */
export interface Practice {
  bot: Bot;
  position: Position;
  log: Log;
  said: Reply;
  /** The learner has said "I'm stuck", and still is. */
  waiting: boolean;
  /** The number being called in the count-in to a turned card. */
  count: number | null;
  /** When `tick` is next due, and when each bot next looks at the table, seat 1 first. */
  dueAt: number;
  looks: number[];
}

const COUNT_FROM = 3;
const BEAT_MS = 900;
/** A tap takes longer than a hand, so a lost race is forgiven for longer than at a table. */
const BEATEN_MS = 2000;

function countIn(words: string, t: number) {
  const said = note(`${words} Three, two, one…`);
  return { said, waiting: false, count: COUNT_FROM, dueAt: t + BEAT_MS };
}

export function startPractice(bot: Bot, rules: Rules, seed: number): Practice {
  const position = gameOf(rules).engine.deal(seed, rules);
  return { bot, position, log: [], looks: [], ...countIn('Ready?', 0) };
}

const gameIn = ({ position }: Practice): Game => gameOf(position.rules);

const nameAt = ({ bot, position }: Practice, seat: number): string =>
  rivalName(bot, seat, position.hands.length);

const sceneOf = (now: Practice): Scene => ({ ...now, nameOf: (seat) => nameAt(now, seat) });

const randomAt = ({ position }: Practice, seat: number, t: number): Random =>
  seededRandom(position.seed ^ (Math.round(t) * position.hands.length + seat));

/** Each of many bots is slower, or seven snails would change the pile as often as one fox. */
function delayOf(practice: Practice, seat: number, t: number): number {
  const crowd = Math.sqrt(practice.position.hands.length - 1);
  return Math.round(crowd * botDelay(practice.bot.style, randomAt(practice, -seat, t)));
}

const looking = (looks: number[]) => ({ looks, dueAt: Math.min(...looks) });

function reached(practice: Practice, position: Position, t: number): Practice {
  const log = [...practice.log, ...entriesBetween(practice.log, practice.position, position, t)];
  const waiting = practice.waiting && gameIn(practice).course.isStuck(position, LEARNER);
  return { ...practice, position, log, waiting };
}

const done = (practice: Practice, action: Action, t: number): Practice =>
  oneByOne(action).reduce(
    (now, part) => reached(now, gameIn(now).engine.act(now.position, part), t),
    practice,
  );

/** The time from which the seat may lay a card again. */
export const freeAt = ({ position, log }: Practice, seat: number): number =>
  holdOn(foldLog(position.rules, log), seat)?.until ?? 0;

function outWords({ position }: Practice, winner: number): string {
  if (!customsOf(position.rules).slap) return 'No cards left.';
  const beaten = winner !== LEARNER && cardsLeftTo(position, LEARNER) === 0;
  return beaten ? 'You were beaten to the slap!' : 'Slap!';
}

/** Says `said`, unless the table has something more pressing: a winner, a call or a count-in. */
function settled(practice: Practice, said: Reply, t: number): Practice {
  const scene = sceneOf({ ...practice, said });
  const { position } = practice;
  const next: Sequel = position.outcome
    ? { said }
    : gameIn(practice).course.sequel(position, scene);
  const now = { ...(next.after ? reached(practice, next.after, t) : practice), said: next.said };
  const { outcome } = now.position;
  if (!outcome && next.countIn) return { ...now, ...countIn(now.said.words, t) };
  if (outcome?.type !== 'win') return now;
  const why = outcome.reason === 'out' ? outWords(now, outcome.seat) : now.said.words;
  const theirs = note(`${why} ${nameAt(now, outcome.seat)} wins this time.`);
  return { ...now, said: outcome.seat === LEARNER ? right(`${why} You win!`) : theirs };
}

export function learnerMoves(practice: Practice, move: Move, t: number): Practice {
  const { position, count } = practice;
  if (position.outcome || count !== null) return practice;
  if (move.type === 'play' && t < freeAt(practice, LEARNER)) return practice;
  const { after, ...said } = gameIn(practice).course.judge(position, move);
  if (move.type === 'stuck' && said.mood !== 'wrong')
    return settled({ ...practice, waiting: true }, said, t);
  if (after) {
    // The log takes a run card by card.
    const run = move.type === 'play' && move.run && done(practice, { ...move, seat: LEARNER }, t);
    return settled(run || reached(practice, after, t), said, t);
  }
  if (move.type !== 'play' || said.mood !== 'wrong') return { ...practice, said };

  // The card may have been chosen for a top that a bot has only just covered, or ended play on.
  const { piles, pause } = foldLog(position.rules, practice.log);
  const pile = piles[move.pile];
  const quicker = pile
    .slice(pile.findLastIndex(({ seat }) => seat === LEARNER || seat === null) + 1)
    .filter((call) => t - call.t <= BEATEN_MS)
    .findLast((call) => pause || goesOn(move.card, call.on, position.rules))?.seat;
  if (quicker) {
    const words = `${nameAt(practice, quicker)} got there first. Keep your card.`;
    return settled(practice, note(words), t);
  }
  // A run that breaks further up has laid no wrong card on the pile.
  if (pause || goesOn(move.card, pile.at(-1)?.card, position.rules)) return { ...practice, said };
  // The replay shows the card going down and coming back. The hand keeps its order.
  const laid = done(practice, { ...move, run: [], seat: LEARNER }, t);
  const back = { ...practice, log: done(laid, { type: 'take-back', pile: move.pile }, t).log };
  const wait = (freeAt(back, LEARNER) - t) / 1000;
  const cost = wait > 0 ? ` That costs ${secondCount(wait)}.` : '';
  return { ...back, said: { ...said, words: said.words + cost } };
}

/** The table is cleared during the count, and the card is turned after its last beat. */
function beat(practice: Practice, count: number, t: number): Practice {
  const { engine, course } = gameIn(practice);
  if (count > 1) {
    const chore = engine.chore(practice.position);
    const cleared = chore && chore.type !== engine.turn.type ? done(practice, chore, t) : practice;
    return { ...cleared, count: count - 1, dueAt: t + BEAT_MS };
  }
  const turned = done(practice, engine.turn, t);
  const looks = turned.position.hands.slice(1).map((_, i) => t + delayOf(turned, i + 1, t));
  return { ...turned, ...looking(looks), said: note(course.go), count: null };
}

/** What happens by itself at `dueAt`: a beat of the count-in, or one bot's look at the table. */
export function tick(practice: Practice, t: number): Practice {
  const { position, bot, count, looks } = practice;
  if (position.outcome) return practice;
  if (count !== null) return beat(practice, count, t);

  const { engine, course } = gameIn(practice);
  const seat = looks.indexOf(Math.min(...looks)) + 1;
  const action = engine.bot(position, position, seat, bot.style, randomAt(practice, seat, t));
  // Drawing a card is quicker than playing one.
  const delay = delayOf(practice, seat, t) / (action && !action.card ? 2 : 1);
  const looked = { ...practice, ...looking(looks.with(seat - 1, t + delay)) };
  if (!action || (action.card && t < freeAt(practice, seat))) return looked;
  const [after, trip] = [done(looked, action, t), oneByOne(action)];
  const top = trip.at(-1)?.card;
  const news = top && course.news(after.position, sceneOf(after), seat, top, trip.length);
  return settled(after, news || after.said, t);
}
