import { membersOf, tonight, withTurn, type Evening } from '../../evening/evening';
import { callingWords, nextWords, playingWords, stayWords } from '../../evening/words';
import { TOO_FEW_WORDS } from '../../evening/words';
import { gameOf } from '../../games/rules';
import { namesOf } from '../../matches/match';
import { familyOf } from '../../matches/merge';
import type { TableView } from '../../pipeline/table-view';
import { whoIs, type Seat } from '../../players/players';
import { pairKey } from '../../records/games';
import { AfterVoice } from '../audio/after-voice';
import type { LiveRecording } from '../recording/live-recording';
import { eveningGames } from '../storage/evening-games';
import { eveningStore, now } from '../storage/evening-store';
import { isPlayedElsewhere } from '../storage/match-lock';
import { matchStore } from '../storage/match-store';
import { playerStore } from '../storage/player-store';
import { settings } from '../storage/settings';
import { onWrite } from '../storage/store-changes';
import { Store } from '../store';
import { byPlace, chairsAt, chooseSeatsOf } from './chosen-table';
import { rulesOf, seatPair, turnIn } from './evening-seats';
import type { LiveMatch } from './live-match';
import { seatWords } from './set-up-talk';

/** A match before the camera, and its recording. */
export interface Sitting {
  match: LiveMatch;
  recording: LiveRecording;
}

function hasLeft(evening: Evening, seat: Seat, players = playerStore.get()): boolean {
  return membersOf(evening, players).some(({ who, here }) => !here && who === whoIs(players, seat));
}

/**
 * Runs the evening at this page's table: puts the next pair in the chairs, and says who they are.
 * It goes by the stored matches, so it calls nobody on a result that a reload would lose.
 */
export class EveningTable {
  /** Whose turn it is. Null when no evening is on at this table. */
  readonly words = new Store<string | null>(null);
  /** The pair that was last seated. Until another is due, the players may choose otherwise. */
  private called: string | null = null;
  /** The table's match whose result they were called on. */
  private calledOn: number | null = null;
  private sitting: Sitting | null = null;
  private voice: AfterVoice | null = null;
  private said: string | null = null;
  /** The last one that showed where the players sit. */
  private view: TableView | null = null;
  private looks = 0;

  /** Null while the camera is off. Returns the way to stop. */
  follow(sitting: Sitting | null): () => void {
    const live = sitting?.match;
    if (live?.lookout.viewfinder.isVideo) {
      this.words.set(null);
      return () => {};
    }
    [this.sitting, this.voice] = [sitting, live ? new AfterVoice(live.voice) : null];
    this.said = this.calledOn = this.view = null;
    const look = () => void this.look(++this.looks).catch(() => this.show(null));
    const stops = [
      ...[eveningStore, playerStore, settings].map((store) => store.subscribe(look)),
      onWrite(matchStore.database, look),
      live?.state.subscribe(look),
      live?.reseated.subscribe(() => (this.called = null)),
      live?.view.subscribe((view) => view && seatWords(view, ['', '']) && (this.view = view)),
    ];
    look();
    return () => {
      this.looks++;
      this.voice?.close();
      stops.forEach((stop) => stop?.());
    };
  }

  private async look(number: number): Promise<void> {
    // Whatever brought this on is finished first, and stored.
    await this.sitting?.recording.recorder.get().writer.settled();
    if (number !== this.looks) return;
    const { sitting } = this;
    const evening = tonight(eveningStore.get(), now());
    const game = sitting ? gameOf(sitting.match.state.get().rules).id : settings.get().game;
    if (!evening || (sitting && game !== evening.game)) return this.show(null);
    if (sitting?.match.begun && this.goesOn(evening, sitting)) return;

    const [games, elsewhere] = await Promise.all([eveningGames(evening), isPlayedElsewhere()]);
    if (number !== this.looks) return;
    const { pair } = turnIn(evening, games);
    if (!pair) return this.show(TOO_FEW_WORDS, () => TOO_FEW_WORDS);
    const due = pairKey(pair.map(({ who }) => who));
    // An idle page leaves the chairs to the tab that has the camera.
    if (due !== this.called && (sitting || !elsewhere)) {
      this.called = due;
      this.calledOn = sitting?.match.begun ? sitting.match.state.get().match : null;
      seatPair(evening, pair);
    }
    const names = namesOf({ seats: chairsAt(rulesOf(evening)) });
    this.show(game === evening.game ? nextWords(names) : null, () => this.calling(names));
  }

  /** Looks after a match that has begun, and says whether it goes on. */
  private goesOn(evening: Evening, { match: live, recording }: Sitting): boolean {
    const { id } = recording.recorder.get().match;
    if (withTurn(evening, id) !== evening)
      eveningStore.change(evening.id, (stored) => withTurn(stored, id));
    const state = live.state.get();
    const { sheet, score, seats } = state;
    if (score.winner !== null) return false;

    const cleared = sheet.gathered || sheet.lines.length === 0;
    const between = cleared || sheet.result?.provisional === false || sheet.mark?.as === 'void';
    // A later turn is a result that was typed in for this one.
    const overtaken = evening.turns.slice(0, -1).includes(familyOf(id));
    if (overtaken || (between && seats.some((seat) => hasLeft(evening, seat)))) {
      // Cards that still lie there would be taken for the next pair's game.
      if (cleared) live.newMatch();
      return false;
    }

    const names = byPlace(state.names, state.endsChanged);
    const takenBack = this.calledOn === state.match;
    this.called = this.calledOn = null;
    if (takenBack) chooseSeatsOf(state);
    const stay = stayWords(names);
    this.show(between ? stay : playingWords(names), between || takenBack ? () => stay : null);
    return true;
  }

  /** Nothing once the cards are dealt, since the referee has then named the seats itself. */
  private calling(names: readonly string[]): string | null {
    const live = this.sitting?.match;
    const view = live?.view.get();
    const dealt = live && !live.begun && live.state.get().logs.length > 0;
    if (dealt && view && seatWords(view, names)) return null;
    return callingWords(names, this.view ? seatWords(this.view, names) : '');
  }

  /** `aloud` is asked when the voice is free, and only if the words are new. */
  private show(words: string | null, aloud: (() => string | null) | null = null): void {
    const live = this.sitting?.match;
    this.words.set(words);
    if (words !== this.said) {
      this.said = words;
      this.voice?.hold(() => {
        const speech = aloud?.();
        if (speech) live?.say(speech);
      });
    }
    live?.state.update({ turn: words });
  }
}
