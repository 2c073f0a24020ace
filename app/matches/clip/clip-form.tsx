import { useContext, useMemo, useState } from 'react';
import type { ClipOrder } from '@/lib/browser/clip/make-clip';
import type { Footage } from '@/lib/browser/recording/footage';
import type { Names, Terms } from '@/lib/log';
import {
  finishOf,
  isDisputed,
  longestRunOf,
  momentOf,
  stretchFrom,
  type ClipMoment,
} from '@/lib/matches/clip-moments';
import { ClipScript } from '@/lib/matches/clip-script';
import type { Match } from '@/lib/matches/match';
import { Timeline, type Span } from '@/lib/matches/timeline';
import { callRecord } from '@/lib/matches/verdict';
import { fileStem } from '@/lib/matches/write-match';
import { picturesOf } from '../../decks/list';
import { TaughtStyle } from '../../decks/pictures';
import { Choice } from '../../ui/fields';
import { useGame, useTerms } from '../../ui/table-terms';
import { counted } from '../match-words';
import { ClipMaker } from './clip-maker';
import { StretchSliders } from './stretch-sliders';

export interface ClipSource {
  match: Match;
  /** From 0. */
  game: number;
  names: readonly string[];
  footage: Footage;
  /** The call to offer first, and where a stretch starts until it is moved. */
  start?: { call?: number; t: number };
}

/** `value` also goes into the file's name. */
type Offer = ClipMoment & { value: string; name: string };

const STRETCH = 'clip';

function offersOf(timeline: Timeline, names: Names, terms: Terms, chosen?: number): Offer[] {
  const [finish, run] = [finishOf(timeline), longestRunOf(timeline)];
  const calls = timeline.stops.filter(({ line }) => isDisputed(line) || line.call.id === chosen);
  return [
    finish && { ...finish, value: 'finish', name: 'The finish' },
    run && { ...run, value: 'run', name: `The longest run: ${run.cards} by ${names[run.seat]}` },
    ...calls.map(({ line, t }) => ({
      ...momentOf(timeline, line),
      value: `call ${line.call.id}`,
      name: `${timeline.clock(t)} ${line.status === 'stands' ? '' : `(${line.status}) `}${callRecord(line.call, names, terms)}`,
    })),
  ].filter((offer) => offer !== null);
}

function contentsWords(filmed: boolean, { from, to }: Span): string {
  const length = counted(Math.round((to - from) / 1000), 'second');
  const picture = filmed
    ? 'video of the stacks, with any hand that is over them'
    : 'a drawing of the table';
  return `${length}, with the players’ names, the counts, the calls as corrected, and ${picture}. It has no sound and no notes, and is made on this device.`;
}

/** Chooses what a clip is to show, and says what it will hold. */
export function ClipForm({ match, game, names, footage, start }: ClipSource) {
  const [terms, { deck }, style] = [useTerms(), useGame(), useContext(TaughtStyle)];
  const log = match.games[game]?.log;
  const timeline = useMemo(() => new Timeline(match.rules, log ?? []), [match.rules, log]);
  const [stretch, setStretch] = useState(() => stretchFrom(timeline, start?.t ?? 0));
  const [value, setValue] = useState(start?.call === undefined ? '' : `call ${start.call}`);
  if (timeline.stops.length === 0) return <p>This {terms.game} has no calls to make a clip of.</p>;

  const offers = offersOf(timeline, names, terms, start?.call);
  offers.push({ span: stretch, value: STRETCH, name: 'Any stretch' });
  const offer = offers.find((offer) => offer.value === value) ?? offers[0];
  const order = (): ClipOrder => ({
    script: new ClipScript(timeline, names, terms, offer, match.practice),
    span: offer.span,
    footage,
    pictureOf: (card) => picturesOf(deck).address(card, style),
    stem: `${fileStem(match)} ${offer.value}`,
  });
  // A correction or a new name, perhaps from another screen, makes a clip out of date.
  const facts = [log.findLast(({ kind }) => kind !== 'table')?.id, names, offer.value, offer.span];

  return (
    <div className="grid grid-cols-1 gap-3">
      <Choice label="Show" value={offer.value} options={offers} onChange={setValue} />
      {offer.value === STRETCH && (
        <StretchSliders timeline={timeline} names={names} stretch={stretch} onChange={setStretch} />
      )}
      <p className="text-sm text-muted">
        {contentsWords(footage.startWithin(offer.span) !== null, offer.span)}
      </p>
      <ClipMaker key={JSON.stringify(facts)} order={order} />
    </div>
  );
}
