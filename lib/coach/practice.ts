import { aRank } from '../games/card-names';
import type { Card } from '../games/cards';
import { seededRandom } from '../games/random';
import {
  act,
  BOT_STYLES,
  botAction,
  botDelay,
  deal,
  fits,
  isStalled,
  viewOf,
  type Action,
  type BotStyle,
  type Game,
  type HouseRules,
} from '../games/speed';
import { foldLog } from '../log/fold';
import { actionEntries } from '../log/known-game';
import type { Log } from '../log/log';
import { isStuck } from './any-game';
import { note, right, takesWords, type Answer } from './explanations';
import type { Mistake } from './mistakes';
import { judgeMove, LEARNER, RIVAL, type Move } from './moves';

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

/** A game against a bot. Its times are milliseconds of play, pauses left out. */
export interface Practice<G = Game, C = Card> {
  bot: Bot;
  game: G;
  log: Log<C>;
  said: Answer;
  /** The learner has said "I'm stuck", and still is. */
  waiting: boolean;
  /** The number being called in the count-in to a flip. */
  count: number | null;
  /** When `tick` is next due. */
  dueAt: number;
}

const COUNT_FROM = 3;
export const BEAT_MS = 900;
/** A tap takes longer than a hand, so a lost race is forgiven for longer than at a table. */
export const BEATEN_MS = 2000;

export const countIn = <P extends Practice<unknown, unknown>>(
  practice: P,
  words: string,
  t: number,
): P => ({
  ...practice,
  said: note(`${words} Three, two, one…`),
  waiting: false,
  count: COUNT_FROM,
  dueAt: t + BEAT_MS,
});

export function startPractice(bot: Bot, rules: HouseRules, seed: number): Practice {
  const game = deal(seed, rules);
  const idle = { said: note(''), waiting: false, count: null, dueAt: 0 };
  return countIn({ bot, game, log: [], ...idle }, 'Ready?', 0);
}

function done(practice: Practice, action: Action, t: number): Practice {
  const log = [...practice.log, ...actionEntries(practice.log, practice.game, action, t)];
  const game = act(practice.game, action);
  return { ...practice, game, log, waiting: practice.waiting && isStuck(game, LEARNER) };
}

/** Says `said`, and names the winner if there is one. */
function saying(practice: Practice, said: Answer): Practice {
  const { outcome } = practice.game;
  if (outcome?.type !== 'win') return { ...practice, said };
  const why = outcome.reason === 'out' ? 'No cards left.' : said.words;
  const theirs = note(`${why} ${practice.bot.name} wins this time.`);
  return { ...practice, said: outcome.seat === LEARNER ? right(`${why} You win!`) : theirs };
}

function bothStuck(practice: Practice, t: number): Practice {
  const { action, words } = judgeMove(practice.game, { type: 'stuck' });
  if (action?.type !== 'last-stall') return countIn(practice, 'You’re both stuck.', t);
  const after = done(practice, action, t);
  return after.game.outcome ? saying(after, note(words)) : countIn(after, words, t);
}

function lostRace({ game, log }: Practice, move: Move & { type: 'play' }, t: number): boolean {
  const pile = foldLog(game.rules, log).piles[move.pile];
  const since = pile.slice(pile.findLastIndex(({ seat }) => seat !== RIVAL) + 1);
  return since.some((call) => t - call.t <= BEATEN_MS && fits(move.card, call.on, game.rules));
}

export function learnerMoves(practice: Practice, move: Move, t: number): Practice {
  if (practice.game.outcome || practice.count !== null) return practice;
  const { action, ...answer } = judgeMove(practice.game, move);
  if (move.type === 'stuck' && answer.mood !== 'wrong') {
    return action ? bothStuck(practice, t) : { ...practice, said: answer, waiting: true };
  }
  if (action) return saying(done(practice, action, t), answer);
  if (move.type !== 'play' || answer.mood !== 'wrong') return { ...practice, said: answer };
  if (lostRace(practice, move, t)) {
    return { ...practice, said: note(`${practice.bot.name} got there first. Keep your card.`) };
  }
  // The replay shows the card going down and coming back. The hand keeps its order.
  const laid = done(practice, { ...move, seat: LEARNER }, t);
  const { log } = done(laid, { type: 'take-back', pile: move.pile }, t);
  return { ...practice, log, said: answer };
}

/** What happens by itself at `dueAt`: a beat of the count-in, the flip, or the bot's next look. */
export function tick(practice: Practice, t: number): Practice {
  const { game, bot, count } = practice;
  if (game.outcome) return practice;
  if (count !== null && count > 1) return { ...practice, count: count - 1, dueAt: t + BEAT_MS };
  const random = seededRandom(game.seed ^ Math.round(t));
  const delay = botDelay(bot.style, random);
  if (count !== null) {
    const flipped = done(practice, { type: 'flip' }, t);
    return { ...flipped, said: note('Flip!'), count: null, dueAt: t + delay };
  }

  const action = botAction(viewOf(game, RIVAL), bot.style, random);
  const after = action ? done(practice, action, t) : practice;
  if (after.waiting && !after.game.outcome && isStalled(after.game)) return bothStuck(after, t);
  const dueAt = t + (action?.type === 'refill' ? delay / 2 : delay);
  return saying(
    { ...after, dueAt },
    action?.type === 'play' ? newsOf(after, action.card) : after.said,
  );
}

/** These corrections speak of no top card, so they stay up to be read. */
const LASTING: (Mistake | undefined)[] = ['sixth-card', 'two-at-once'];

/** What is said once the bot has played. Advice on a covered card gives way to advice on the new. */
function newsOf({ game, bot, said }: Practice, card: Card): Answer {
  const news = `${bot.name} played ${aRank(card)}.`;
  if (LASTING.includes(said.mistake)) return said;
  return note(said.mood === 'wrong' ? `${news} ${takesWords(card, game.rules)}` : news);
}
