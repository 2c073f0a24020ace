import { gameOf } from '../games/rules';
import { report, type Correction, type Log, type Report } from '../log';
import { gamesOf, newMatch, worthKeeping, type Match, type Observed } from '../matches/match';
import type { Watcher } from '../pipeline/watcher';
import type { Observation } from '../tracking/evidence';
import type { Picture } from '../vision/image/picture';
import { liveCalls, type LiveCall } from './live-calls';
import type { Readers } from './readers';
import { Session, type Written } from './session';
import type { Table } from './table';

/** A watcher and its session in one thread. The page has the same two, with a worker between them. */
export class CameraReferee {
  private readonly session: Session;
  private readonly played: { header: Match; logs: Log[] }[] = [];
  private readonly observations: Observed[] = [];

  static async start(readers: Readers, table: Table): Promise<CameraReferee> {
    return new CameraReferee(table, await readers.watcher(table.rules), readers);
  }

  private constructor(
    readonly table: Table,
    readonly watcher: Watcher,
    private readonly readers: Readers,
  ) {
    this.session = new Session(() => table.rules);
  }

  /** Every game of every match. */
  get logs(): Log[] {
    return this.played.flatMap(({ logs }) => logs);
  }

  async watch(picture: Picture, t: number): Promise<LiveCall[]> {
    return (await this.watcher.watch(picture, t)).flatMap((seen) => this.observe(seen));
  }

  observe(seen: Observation): LiveCall[] {
    this.observations.push(...worthKeeping([seen]));
    return this.session.observe(seen).flatMap((written) => this.tell(written));
  }

  correct(correction: Correction): LiveCall[] {
    return this.tell(this.session.correct(correction));
  }

  report(): Report {
    return report(this.table.rules, this.logs, this.table.names);
  }

  /** A deal that follows a match and is never played begins no other. */
  async matches(): Promise<Match[]> {
    const { rules } = this.table;
    const model = await this.readers.version(gameOf(rules).deck);
    const games = gamesOf(this.logs, this.observations);
    return this.played
      .filter(({ logs }, i) => i === 0 || report(rules, logs).calls.length > 0)
      .map(({ header, logs }) => ({
        ...header,
        model,
        games: games.filter(({ log }) => logs.includes(log)),
      }));
  }

  private tell(written: Written): LiveCall[] {
    const { match, logs } = written.standing;
    this.played[match] = { header: this.played[match]?.header ?? newMatch(this.table), logs };
    return liveCalls(written, this.table.names);
  }
}
