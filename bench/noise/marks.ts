import { seededRandom } from '../../lib/games/random';
import { BOT_STYLES, DEFAULT_RULES, botGame, type HouseRules } from '../../lib/games/speed';
import { Referee, foldLog, isCardCall, logOfSteps, type CardCall } from '../../lib/referee';
import type { Noise } from './levels';
import { observe, withLateTwins, type TimedStep } from './tracker';

const PACES = [BOT_STYLES.casual, BOT_STYLES.brisk, BOT_STYLES.furious];
const BLUNDERS = 0.03;
const ON_TIME_MS = { win: 3000, draw: 12_000 };

export interface Trial {
  steps: TimedStep[];
  referee: Referee;
}

/** A seeded bot game, refereed through a noisy tracker. Nobody taps or corrects anything. */
export function trial(seed: number, noise: Noise, rules: HouseRules = DEFAULT_RULES): Trial {
  const random = seededRandom(seed + 2 ** 30);
  const style = { ...PACES[Math.abs(seed) % PACES.length], blunders: BLUNDERS };
  const steps = withLateTwins(botGame(seed, rules, [style, style]), noise, random);
  const referee = new Referee(rules);
  for (const observation of observe(steps, noise, random)) referee.observe(observation);
  return { steps, referee };
}

export function marks({ steps, referee }: Trial) {
  const { rules, sheet } = referee;
  const truth = foldLog(rules, logOfSteps(steps));
  const laid = truth.lines.map(({ call }) => call).filter(isCardCall);
  const announced = sheet.lines.map(({ call }) => call);
  const said = announced.filter(isCardCall);
  const same = (a: CardCall, b: CardCall): boolean =>
    a.pile === b.pile && Math.abs(a.touchedAt - b.touchedAt) < 0.5;
  const fouls = laid.filter(({ type }) => type === 'foul');
  const illegal = laid.filter(({ type }) => type === 'foul' || type === 'beaten');
  const calledAs = (foul: CardCall, ...types: string[]): boolean =>
    said.some((call) => same(call, foul) && types.includes(call.type));
  const wrongly = (type: string, innocentUnless: CardCall[]): number =>
    said.filter((call) => call.type === type && !innocentUnless.some((foul) => same(call, foul)))
      .length;

  const winner = truth.result?.type === 'win' ? truth.result.seat : null;
  const { result } = sheet;
  const right = !!result && (result.type === 'win' ? result.seat : null) === winner;
  const lastCardAt = steps.findLast(
    ({ action }) => !['refill', 'last-stall'].includes(action.type),
  );
  const lastAt = lastCardAt
    ? lastCardAt.t + (lastCardAt.action.type === 'flip' ? lastCardAt.twinMs : 0)
    : 0;
  const wins = sheet.lines.filter(({ call }) => call.type === 'win');
  const asked = !result && announced.some(({ type, t }) => type === 'question' && t > lastAt);
  return {
    right: +right,
    onTime: +(right && result.t - lastAt <= ON_TIME_MS[result.type]),
    asked: +asked,
    wrong: +(!!result && !right),
    silent: +(!result && !asked),
    falseWins: wins.filter(({ status }) => status !== 'stands' || !right).length,
    falseFouls: wrongly('foul', fouls),
    needlessQueries: wrongly('query', illegal),
    fouls: fouls.length,
    flagged: fouls.filter((foul) => calledAs(foul, 'foul', 'query', 'beaten')).length,
    called: fouls.filter((foul) => calledAs(foul, 'foul')).length,
  };
}
