import { Referee } from '../../lib/referee/referee';
import type { AnyCard, AnyRules } from '../../lib/games/any-game';
import { botRound, type HexalRules } from '../../lib/games/hexal';
import { seededRandom } from '../../lib/games/random';
import { BOT_STYLES, DEFAULT_RULES, botGame, type HouseRules } from '../../lib/games/speed';
import {
  foldLog,
  isCardCall,
  logOfRound,
  logOfSteps,
  type CardCall,
  type Log,
} from '../../lib/log';
import { observeRound } from './hexal-tracker';
import type { Noise } from './levels';
import { observe, withLateTwins } from './tracker';

const PACES = [BOT_STYLES.casual, BOT_STYLES.brisk, BOT_STYLES.furious];
const BLUNDERS = 0.03;
const ON_TIME_MS = { win: 3000, draw: 12_000 };

export interface Trial {
  /** The game with every card known, and when its last card touched. */
  truth: Log<AnyCard>;
  lastAt: number;
  referee: Referee<AnyRules>;
}

/** A seeded bot game, refereed through a noisy tracker. Nobody taps or corrects anything. */
export function trial(seed: number, noise: Noise, rules: HouseRules = DEFAULT_RULES): Trial {
  const random = seededRandom(seed + 2 ** 30);
  const style = { ...PACES[Math.abs(seed) % PACES.length], blunders: BLUNDERS };
  const steps = withLateTwins(botGame(seed, rules, [style, style]), noise, random);
  const referee = new Referee(rules);
  for (const observation of observe(steps, noise, random)) referee.observe(observation);
  const last = steps.findLast(({ action }) => !['refill', 'last-stall'].includes(action.type));
  const lastAt = last ? last.t + (last.action.type === 'flip' ? last.twinMs : 0) : 0;
  return { truth: logOfSteps(steps), lastAt, referee };
}

/** The same for a round of Hexal Speed. More players each wait longer, as they share one pile. */
export function roundTrial(seed: number, noise: Noise, rules: HexalRules): Trial {
  const { paceMs, ...pace } = PACES[Math.abs(seed) % PACES.length];
  const style = { ...pace, paceMs: paceMs * Math.sqrt(rules.players / 2), blunders: BLUNDERS };
  const steps = botRound(seed, rules, [style]);
  const referee = new Referee(rules);
  const seen = observeRound(steps, noise, seededRandom(seed + 2 ** 30));
  for (const observation of seen) referee.observe(observation);
  return { truth: logOfRound(steps), lastAt: steps[steps.length - 1].t, referee };
}

export function marks({ truth: known, lastAt, referee }: Trial) {
  const { rules, sheet } = referee;
  const truth = foldLog(rules, known);
  const laid = truth.lines.map(({ call }) => call).filter(isCardCall);
  const announced = sheet.lines.map(({ call }) => call);
  const said = announced.filter(isCardCall);
  const same = (a: CardCall<AnyCard>, b: CardCall<AnyCard>): boolean =>
    a.pile === b.pile && Math.abs(a.touchedAt - b.touchedAt) < 0.5;
  const fouls = laid.filter(({ type }) => type === 'foul');
  const illegal = laid.filter(({ type }) => type === 'foul' || type === 'beaten');
  const calledAs = (foul: CardCall<AnyCard>, ...types: string[]): boolean =>
    said.some((call) => same(call, foul) && types.includes(call.type));
  const wrongly = (type: string, innocentUnless: CardCall<AnyCard>[]): number =>
    said.filter((call) => call.type === type && !innocentUnless.some((foul) => same(call, foul)))
      .length;

  const winner = truth.result?.type === 'win' ? truth.result.seat : null;
  const { result } = sheet;
  const right = !!result && (result.type === 'win' ? result.seat : null) === winner;
  const wins = sheet.lines.filter(({ call }) => call.type === 'win');
  const asked = !result && announced.some(({ type, t }) => type === 'question' && t > lastAt);
  const emptiedAt = (lines: typeof sheet.lines): number[] =>
    lines.flatMap(({ call }) => {
      const last = call.type === 'pause' && lines.find((line) => line.call.id === call.of)?.call;
      return last && isCardCall(last) ? last.touchedAt : [];
    });
  const [pauses, paused] = [emptiedAt(truth.lines), emptiedAt(sheet.lines)];
  return {
    right: +right,
    onTime: +(right && result.t - lastAt <= ON_TIME_MS[result.type]),
    asked: +asked,
    wrong: +(!!result && !right),
    silent: +(!result && !asked),
    falseWins: wins.filter(({ status }) => status !== 'stands' || !right).length,
    falseFouls: wrongly('foul', fouls),
    needlessQueries: wrongly('query', illegal),
    pauses: pauses.length,
    paused: pauses.filter((t) => paused.includes(t)).length,
    falsePauses: paused.filter((t) => !pauses.includes(t)).length,
    fouls: fouls.length,
    flagged: fouls.filter((foul) => calledAs(foul, 'foul', 'query', 'beaten')).length,
    called: fouls.filter((foul) => calledAs(foul, 'foul')).length,
  };
}
