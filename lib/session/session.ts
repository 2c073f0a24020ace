import type { Rules } from '../games/house-rules';
import type { Opening } from '../games/layout';
import { matchScore, type MatchScore } from '../games/outcome';
import { seatCount } from '../games/rules';
import { foldLog, isCardCall } from '../log';
import type { Correction, Log, LogEntry, Scoresheet } from '../log';
import type { Match } from '../matches/match';
import { isSame } from '../matches/same';
import { Referee } from '../referee/referee';
import type { Observation } from '../tracking/evidence';

/** The match at the table as it stands. */
export interface Standing {
  /** Counts the matches played at this sitting. */
  match: number;
  rules: Rules;
  /** Each game's log, the current one last. Empty before the first deal. */
  logs: Log[];
  sheet: Scoresheet;
  score: MatchScore;
  /** Seat 0 is at the far end. A seat is one person's for the whole match. */
  endsChanged: boolean;
}

/** Entries just appended to `standing`. A `deal` among them begins its last game. */
export interface Written {
  entries: LogEntry[];
  standing: Standing;
}

const isDeal = (entry: LogEntry): boolean => entry.kind === 'table' && entry.type === 'deal';

/** Whether a player has laid a card in this game. */
export const isPlayed = ({ lines }: Scoresheet): boolean =>
  lines.some(({ call, status }) => status === 'stands' && isCardCall(call) && call.type !== 'flip');

/** Referees a sitting from its evidence, match after match: the deal after one is won begins the next. */
export class Session {
  referee: Referee;
  private match = 0;
  private endsChanged = false;
  /** The referee hears of a change of ends with the next deal, so that it can't upset a result. */
  private refereedChanged = false;
  /** The games of a resumed match that the referee was never given. */
  private earlier: Log[];
  /** How many of the referee's games belong to earlier matches. */
  private past = 0;

  /** `nextRules` is asked whenever a match begins. */
  constructor(
    private readonly nextRules: () => Rules,
    resumed?: Match,
  ) {
    const logs = resumed?.games.map(({ log }) => log) ?? [];
    this.referee = new Referee(resumed?.rules ?? nextRules(), { log: logs.at(-1) });
    this.earlier = logs.slice(0, -1);
    this.endsChanged = !!resumed?.endsChanged;
    this.tellReferee();
  }

  standing(refereed = this.referee.logs): Standing {
    const logs = [...this.earlier, ...refereed.slice(this.past)];
    const { rules, log, sheet } = this.referee;
    const sheets = logs.map((game) => (game === log ? sheet : foldLog(rules, game)));
    const results = sheets.map(({ result, mark }) =>
      result && !result.provisional && mark?.as !== 'void' ? result : null,
    );
    const score = matchScore(results, rules, seatCount(rules));
    return {
      match: this.match,
      rules,
      logs,
      sheet: sheets.at(-1) ?? sheet,
      score,
      endsChanged: this.endsChanged,
    };
  }

  changeEnds(): void {
    this.endsChanged = !this.endsChanged;
  }

  /** The watcher numbers places at the table, and the match numbers people. */
  bySeat(seen: Observation): Observation {
    return this.refereedChanged && 'seat' in seen ? { ...seen, seat: 1 - seen.seat } : seen;
  }

  observe(observation: Observation): Written[] {
    if (this.endsChanged !== this.refereedChanged && !isPlayed(this.referee.sheet))
      this.tellReferee();
    const entries = this.referee.observe(this.bySeat(observation));
    if (entries.length === 0) return [];
    const dealAt = entries.findIndex(isDeal);
    const before = dealAt < 0 ? null : this.standing(this.referee.logs.slice(0, -1));
    if (!before || before.score.winner === null) return [{ entries, standing: this.standing() }];

    const closing = { entries: entries.slice(0, dealAt), standing: before };
    if (!isSame(this.nextRules(), this.referee.rules)) {
      const opening = observation.type === 'dealt' ? observation.opening : 'bare';
      return [closing, this.newMatch(observation.t, opening)];
    }
    // The same referee goes on, since it has learned where the players sit.
    [this.match, this.earlier, this.past] = [this.match + 1, [], this.referee.logs.length - 1];
    this.endsChanged = false;
    this.tellReferee();
    return [closing, { entries: entries.slice(dealAt), standing: this.standing() }];
  }

  correct(correction: Correction): Written {
    return { entries: this.referee.correct(correction), standing: this.standing() };
  }

  /** Starts again from no wins. With a time, the cards on the table are its first deal. */
  newMatch(dealtAt: number | null, opening: Opening = 'dealt'): Written {
    [this.match, this.earlier, this.past] = [this.match + 1, [], 0];
    this.endsChanged = this.refereedChanged = false;
    this.referee = new Referee(this.nextRules(), { stallMs: this.referee.stallMs });
    const entries =
      dealtAt === null ? [] : this.referee.observe({ type: 'dealt', t: dealtAt, opening });
    return { entries, standing: this.standing() };
  }

  private tellReferee(): void {
    if (this.endsChanged !== this.refereedChanged) this.referee.changeEnds();
    this.refereedChanged = this.endsChanged;
  }
}
