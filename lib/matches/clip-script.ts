import type { Card } from '../decks/deck';
import { gameOf } from '../games/rules';
import {
  emptyHandWords,
  MARK_WORDS,
  shownCount,
  type Names,
  type Scoresheet,
  type Terms,
} from '../log';
import { happenedAt, isCardCall, isResultCall, type Call, type CardCall } from '../log/calls';
import type { Line } from '../log/lines';
import { nextId } from '../log/log';
import { finishedAt, type ClipMoment } from './clip-moments';
import { Timeline } from './timeline';
import { callRecord, firstSaid, resultWords, rulingOf, STATUS_WORDS, verdictOf } from './verdict';

/** The call that a clip is about stays up this long, whatever is played next. */
const HELD_MS = 2500;
/** In a sentence, a longer name would crowd out the call. */
const NAME_LETTERS = 20;

export interface Caption {
  words: string;
  note: string;
  look: 'calm' | 'foul' | 'result';
}

/** All that is drawn on one frame of a clip. */
export interface ClipScene {
  players: { name: string; left: number | '?'; note: string; won: boolean }[];
  /** Up to two cards each, the top one last, and null when unread. */
  piles: { cards: (Card | null)[]; by: string; ruling: string }[];
  caption: Caption;
  footer: [left: string, right: string];
}

const letters = new Intl.Segmenter();

/** A name that can't turn the sentence round it, whichever way it is written. */
function inSentence(name: string): string {
  const all = Array.from(letters.segment(name), ({ segment }) => segment);
  const cut = all.slice(0, NAME_LETTERS).join('').trimEnd();
  return `\u2068${all.length > NAME_LETTERS ? `${cut}…` : name}\u2069`;
}

const isTold = ({ call, status }: Line): boolean =>
  status === 'stands' && (isCardCall(call) || ['take-back', 'pause', 'stall'].includes(call.type));

/** What a clip says at each moment. It is the corrected game, so the only winner in it is the one that stands. */
export class ClipScript {
  /** The game with no result, since a fold part of the way through can have one that was later put right. */
  private readonly play: Timeline;
  private readonly told: Line[];
  private readonly subject?: Line;
  private readonly finishedAt: number;
  private readonly isVoid: boolean;
  private readonly names: Names;
  private readonly spoken: Names;

  constructor(
    private readonly timeline: Timeline,
    names: Names,
    private readonly terms: Terms,
    { call }: ClipMoment,
    private readonly practice = false,
  ) {
    const { rules, log, sheet } = timeline;
    this.play = new Timeline(rules, [
      ...log,
      { kind: 'correction', type: 'result', outcome: null, id: nextId(log), t: -Infinity },
    ]);
    this.told = sheet.lines.filter(isTold);
    this.subject = sheet.lines.find((line) => line.call.id === call);
    this.finishedAt = finishedAt(sheet) ?? Infinity;
    this.isVoid = sheet.mark?.as === 'void';
    this.names = names.map((name) => name.replace(/\p{Bidi_Control}/gu, ''));
    this.spoken = this.names.map(inSentence);
  }

  at(t: number): ClipScene {
    const { timeline, practice } = this;
    const sheet = this.play.sheetAt(t);
    const over = t >= this.finishedAt;
    const game = gameOf(timeline.rules);
    const mark = timeline.sheet.mark?.as;
    const flips = `${shownCount(sheet, sheet.flipsLeft)} ${sheet.flipsLeft === 1 ? 'flip' : 'flips'}`;
    return {
      players: this.names.map((name, seat) => ({ name, ...this.standing(sheet, seat, over) })),
      piles: sheet.piles.map((pile) => this.pile(pile)),
      caption: this.caption(sheet, t, over),
      footer: [
        [game.name, practice && 'practice', mark !== 'counted' && mark].filter(Boolean).join(' · '),
        `${game.pauses ? '' : `${flips} left · `}${timeline.clock(t)}`,
      ],
    };
  }

  private standing(sheet: Scoresheet, seat: number, over: boolean) {
    const { result } = this.timeline.sheet;
    const winner = over && result?.type === 'win' && result.seat === seat;
    const left = shownCount(sheet, winner && result.reason === 'out' ? 0 : sheet.cardsLeft[seat]);
    const won = winner && !result.provisional && !this.isVoid;
    const note =
      seat in sheet.hands && left !== 0
        ? `left, ${shownCount(sheet, sheet.hands[seat])}\u00a0in\u00a0hand`
        : `${left === 1 ? 'card' : 'cards'} left`;
    return { left, won, note: won ? 'winner' : note };
  }

  private pile(pile: readonly CardCall[]): ClipScene['piles'][number] {
    const cards = pile.slice(-2).map(({ card }) => card);
    const top = pile.at(-1);
    if (!top) return { cards, by: '', ruling: '' };
    if (top.type === 'flip') return { cards, by: this.terms.flip, ruling: '' };
    const by = this.spoken[this.fairly(top).seat ?? -1] ?? '';
    return { cards, by, ruling: top.type === 'play' ? '' : rulingOf(top) };
  }

  private caption({ pendingFoul }: Scoresheet, t: number, over: boolean): Caption {
    const { subject, told, spoken, terms } = this;
    const since = subject ? t - happenedAt(subject.call) : -1;
    const isResult = subject?.status === 'stands' && isResultCall(subject.call);
    if (subject && !isResult && since >= 0 && since < HELD_MS) return this.inFull(subject);
    if (over && this.isVoid) return { words: MARK_WORDS.void, note: '', look: 'calm' };
    if (over) {
      const words = resultWords(this.timeline.sheet.result, spoken, terms);
      return { words, note: '', look: this.timeline.sheet.result?.provisional ? 'calm' : 'result' };
    }
    const line =
      told.find(({ call }) => call.id === pendingFoul?.id) ??
      told.findLast(({ call }) => happenedAt(call) <= t);
    return line ? this.inBrief(line) : { words: '', note: '', look: 'calm' };
  }

  private inBrief(line: Line): Caption {
    const { spoken, terms } = this;
    const call = this.fairly(line.call);
    return {
      words: call.type === 'pause' ? emptyHandWords(call, spoken) : callRecord(call, spoken, terms),
      note: line.corrected ? `${verdictOf(line).basis}.` : '',
      look: call.type === 'foul' ? 'foul' : 'calm',
    };
  }

  /** With its rule, or with what was first called. */
  private inFull(line: Line): Caption {
    const { spoken, terms } = this;
    const original = line.original && this.fairly(line.original);
    const fallen = STATUS_WORDS[line.status];
    if (fallen) {
      const note = `It does not stand: “${callRecord(original ?? line.call, spoken, terms)}”`;
      return { words: `${fallen}.`, note, look: 'calm' };
    }
    const brief = this.inBrief(line);
    const first = firstSaid({ ...line, call: this.fairly(line.call), original }, spoken, terms);
    const note = first ? `Corrected. First called: “${first}”` : brief.note;
    const { rule, race } = verdictOf(line);
    return { ...brief, note: note || (line.call.type !== 'foul' && race) || rule };
  }

  /** As at the table, nobody is named for a wrong card unless it was surely theirs. */
  private fairly<Made extends Call>(call: Made): Made {
    if (!isCardCall(call) || call.type === 'play' || call.seat === null) return call;
    return call.evidence.seats[call.seat] < this.terms.accusedSeat ? { ...call, seat: null } : call;
  }
}
