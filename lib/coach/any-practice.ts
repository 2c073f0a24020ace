import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import type { HexalCard } from '../games/hexal';
import { isRound } from './any-game';
import { learnerMovesInRound, startHexalPractice, tickRound } from './hexal/practice';
import type { HexalPractice } from './hexal/practice';
import type { Move } from './moves';
import { learnerMoves, startPractice, tick, type Bot, type Practice } from './practice';

export type AnyPractice = Practice | HexalPractice;

const isHexalPractice = (practice: AnyPractice): practice is HexalPractice =>
  isRound(practice.game);

export const startAnyPractice = (bot: Bot, rules: AnyRules, seed: number): AnyPractice =>
  isHexal(rules) ? startHexalPractice(bot, rules, seed) : startPractice(bot, rules, seed);

export const afterMove = (practice: AnyPractice, move: Move<AnyCard>, t: number): AnyPractice =>
  isHexalPractice(practice)
    ? learnerMovesInRound(practice, move as Move<HexalCard>, t)
    : learnerMoves(practice, move as Move, t);

export const afterTick = (practice: AnyPractice, t: number): AnyPractice =>
  isHexalPractice(practice) ? tickRound(practice, t) : tick(practice, t);
