import {
  actOnRound,
  choreOf,
  dealRound,
  drawsOwed,
  hexalBotAction,
  hexalCardName,
  isRoundStalled,
  matches,
  seatView,
  type HexalAction,
  type HexalCard,
  type HexalRules,
  type Round,
} from '../../games/hexal';
import { seededRandom } from '../../games/random';
import { botDelay } from '../../games/speed';
import { foldLog } from '../../log/fold';
import { roundEntries } from '../../log/hexal/known-round';
import { note, right, type Answer } from '../explanations';
import { LEARNER, type Move } from '../moves';
import { BEAT_MS, BEATEN_MS, countIn, rivalName, type Bot, type Practice } from '../practice';
import { cardCount } from '../ranks';
import { needWords } from './explanations';
import { awaitsCall, called, hasNoMatch, judgeHexalMove, targetIsDue } from './moves';

/** A round against one bot or several, all of one speed. */
export interface HexalPractice extends Practice<Round, HexalCard> {
  /** When each bot next looks at the table, seat 1 first. */
  looks: number[];
}

export function startHexalPractice(bot: Bot, rules: HexalRules, seed: number): HexalPractice {
  const idle = { said: note(''), waiting: false, count: null, dueAt: 0, looks: [] };
  return countIn({ bot, game: dealRound(seed, rules), log: [], ...idle }, 'Ready?', 0);
}

const nameAt = ({ bot, game }: HexalPractice, seat: number): string =>
  rivalName(bot, seat, game.rules.players);

const randomAt = ({ game }: HexalPractice, seat: number, t: number) =>
  seededRandom(game.seed ^ (Math.round(t) * game.rules.players + seat));

/** Each of many bots is slower, or seven snails would change the target as often as one fox. */
function nextLook(practice: HexalPractice, seat: number, t: number): number {
  const crowd = Math.sqrt(practice.game.rules.players - 1);
  return t + Math.round(crowd * botDelay(practice.bot.style, randomAt(practice, -seat, t)));
}

const withLooks = (practice: HexalPractice, looks: number[]): HexalPractice => ({
  ...practice,
  looks,
  dueAt: Math.min(...looks),
});

function done(practice: HexalPractice, action: HexalAction, t: number): HexalPractice {
  const log = [...practice.log, ...roundEntries(practice.log, practice.game, action, t)];
  const game = actOnRound(practice.game, action);
  return { ...practice, game, log, waiting: practice.waiting && hasNoMatch(game, LEARNER) };
}

/** Says `said`, unless the table has something more pressing: a winner, a call or a new target. */
function settled(practice: HexalPractice, said: Answer, t: number): HexalPractice {
  const { game, waiting } = practice;
  if (game.outcome?.type === 'win') {
    const { seat } = game.outcome;
    const theirs = note(`No cards left. ${nameAt(practice, seat)} wins this time.`);
    return { ...practice, said: seat === LEARNER ? right('No cards left. You win!') : theirs };
  }
  if (game.pause && awaitsCall(game)) {
    const { seat } = game.pause;
    if (seat === LEARNER) return { ...practice, said: note('Your hand is empty. Call “Hexal!”') };
    const call = note(`${nameAt(practice, seat)} calls “Hexal!”`);
    return settled({ ...practice, game: called(game) }, call, t);
  }
  if (targetIsDue(game)) return countIn(practice, said.words, t);
  if (waiting && isRoundStalled(game)) return countIn(practice, 'Everyone is stuck.', t);
  const owed = drawsOwed(game)[LEARNER];
  return { ...practice, said: owed ? note(`${said.words} Draw ${cardCount(owed)}.`) : said };
}

/** The learner chose the card for a target that a bot has only just covered, or ended play on. */
function lostRace({ game, log }: HexalPractice, card: HexalCard, t: number): number | null {
  const [pile] = foldLog(game.rules, log).piles;
  const since = pile.slice(pile.findLastIndex(({ seat }) => seat === LEARNER) + 1);
  const fresh = since.filter((call) => t - call.t <= BEATEN_MS);
  return fresh.findLast((call) => game.pause || matches(card, call.on))?.seat ?? null;
}

export function learnerMovesInRound(
  practice: HexalPractice,
  move: Move<HexalCard>,
  t: number,
): HexalPractice {
  const { game, count } = practice;
  if (game.outcome || count !== null) return practice;
  const { after, ...answer } = judgeHexalMove(game, move);
  if (move.type === 'stuck' && answer.mood !== 'wrong') {
    return settled({ ...practice, waiting: true }, answer, t);
  }
  if (move.type !== 'play') {
    return after ? settled({ ...practice, game: after }, answer, t) : { ...practice, said: answer };
  }

  const play = { type: 'play', seat: LEARNER, card: move.card } as const;
  if (after) return settled(done(practice, play, t), answer, t);
  const quicker = answer.mood === 'wrong' ? lostRace(practice, move.card, t) : null;
  if (quicker !== null) {
    return settled(
      practice,
      note(`${nameAt(practice, quicker)} got there first. Keep your card.`),
      t,
    );
  }
  if (answer.mistake !== 'no-match') return { ...practice, said: answer };
  // The replay shows the card going down and coming back. The hand keeps its order.
  const { log } = done(done(practice, play, t), { type: 'take-back' }, t);
  return { ...practice, log, said: answer };
}

/** The old pile goes aside at the count's second beat, and the target is turned after its last. */
function beat(practice: HexalPractice, count: number, t: number): HexalPractice {
  const chore = choreOf(practice.game);
  if (count > 1) {
    const cleared = chore?.type === 'move-aside' ? done(practice, chore, t) : practice;
    return { ...cleared, count: count - 1, dueAt: t + BEAT_MS };
  }
  const turned = { ...done(practice, { type: 'turn' }, t), said: note('Go!'), count: null };
  const looks = turned.game.hands.slice(1).map((_, i) => nextLook(turned, i + 1, t));
  return withLooks(turned, looks);
}

/** What happens by itself at `dueAt`: a beat of the count-in, or one bot's look at the table. */
export function tickRound(practice: HexalPractice, t: number): HexalPractice {
  const { game, bot, count, looks } = practice;
  if (game.outcome) return practice;
  if (count !== null) return beat(practice, count, t);

  const seat = looks.indexOf(Math.min(...looks)) + 1;
  const looked = withLooks(practice, looks.with(seat - 1, nextLook(practice, seat, t)));
  const action = hexalBotAction(seatView(game, seat), bot.style, randomAt(practice, seat, t));
  if (action?.type !== 'play') return looked;
  const after = done(looked, action, t);
  const news = `${nameAt(practice, seat)} played the ${hexalCardName(action.card)}.`;
  const { mood, mistake } = after.said;
  // A correction stays up to be read, unless it says what the covered target needed.
  if (mistake === 'no-match' || mistake === 'missed-match') {
    return settled(after, note(`${news} ${needWords(action.card)}`), t);
  }
  return settled(after, after.waiting || mood === 'wrong' ? after.said : note(news), t);
}
