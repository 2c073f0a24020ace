import { withHand, type Odds, type Tally } from '../games/odds';
import { cardsIn, isCardCall, isResultCall, type CardCall } from '../log/calls';
import { dealEvent } from '../log/fold';
import { correctedRows, isLine, standingCorrections } from '../log/lines';
import { pruned } from '../tracking/beam';
import type { Deed, DeedKind, Story } from '../tracking/story';
import type { Book } from './book';

/** The stories that a log allows, for going on from a correction or from a stored game. */
export function storiesOf(book: Book, odds: Odds): Story[] {
  const { log, rules, sheet } = book;
  const deal =
    log.find((entry) => entry.kind === 'table' && entry.type === 'deal') ?? dealEvent(rules);
  const hands = deal.cards.map((cards) => book.game.pauses?.after ?? cards);
  const stacks = deal.cards.map((cards, seat) => cards - hands[seat]);
  const tally = { hands, stacks, sides: deal.sideCards, owed: null, guessed: !sheet.counted };
  let stories: Story[] = [{ weight: 1, tally, tops: deal.sideCards.map(() => null), last: null }];
  const change = (how: (tally: Tally) => Partial<Tally>): void => {
    stories = stories.map((story) => ({
      ...story,
      tally: { ...story.tally, ...how(story.tally) },
    }));
  };
  const stillOn = (): void => change(({ hands }) => ({ hands: hands.map((cards) => cards || 1) }));
  const denials = standingCorrections(log).filter(
    (entry) => entry.type === 'result' && !entry.outcome,
  );

  for (const row of correctedRows(log, deal.cards.length)) {
    const line = isLine(row) ? book.line(row.call.id) : undefined;
    for (; denials.length > 0 && denials[0].t < (isLine(row) ? row.call.t : row.t); denials.shift())
      stillOn();
    if (!isLine(row) && ['aside', 'reshuffle', 'turn-over'].includes(row.type)) {
      stories = stories.flatMap((story) =>
        (row.type === 'aside'
          ? odds.cleared(story.tally, null, odds.stuck(story.tally))
          : [[story.tally, 1] as const]
        ).map(([tally, chance]) => ({
          ...story,
          tally,
          weight: story.weight * chance,
          tops: story.tops.map(() => null),
        })),
      );
    }
    if (!line) continue;
    const { call, status } = line;
    if (status !== 'stands') {
      if ((call.type === 'pause' || isResultCall(call)) && status !== 'withdrawn') stillOn();
    } else if (call.type === 'pause' && call.seat !== null) {
      change((tally) => withHand(tally, call.seat!, 0));
    } else if (isCardCall(call) && !line.takenBack) {
      const isOwn = !line.corrected && call.type !== 'flip';
      const seats = isOwn
        ? call.evidence.seats
        : deal.cards.map((_, seat) => (call.seat === null ? 1 : +(seat === call.seat)));
      stories = pruned(
        stories.flatMap((story) => withCard(story, call, seats, odds)),
        call.touchedAt,
      );
    }
  }
  if (denials.length > 0) stillOn();
  change(() => ({ sides: sheet.sideCards }));
  return stories.map((story) => ({
    ...story,
    tops: story.tops.map((top, pile) => top && { ...top, readAs: lastRead(book, pile, odds) }),
  }));
}

function withCard(story: Story, call: CardCall, seats: readonly number[], odds: Odds): Story[] {
  const { pile, type, reason, touchedAt: t } = call;
  const card = Math.max(0, odds.deck.indexOf(call.card ?? ''));
  const kind: DeedKind = type === 'query' ? 'play' : type;
  const laid = (seat: number | null, tally: Tally, chance: number): Story => {
    const deed: Deed = {
      kind,
      pile,
      card,
      seat,
      t,
      unseen: 0,
      blind: false,
      late: reason === 'too-late',
      sighting: null,
      before: story.last,
    };
    const tops = story.tops.with(pile, { deed, seen: null, free: true, beneath: story.tops[pile] });
    return { weight: story.weight * chance, tally, tops, last: deed };
  };
  if (type === 'flip')
    return [laid(null, odds.turned(story.tally, pile, !story.tops[pile], 1)[0][0], 1)];
  // An unseen card has no line, so the counts are in doubt unless the players have added it.
  const guessed =
    story.tally.guessed ||
    (call.evidence.unseen > 0 &&
      reason !== 'overruled' &&
      reason !== 'run' &&
      !odds.fits(card, story.tops[pile]?.deed.card ?? card));
  return seats.flatMap((chance, seat) =>
    chance > 0
      ? laid(
          seat,
          {
            ...withHand(story.tally, seat, story.tally.hands[seat] - cardsIn(call)),
            owed: null,
            guessed,
          },
          chance,
        )
      : [],
  );
}

/** What the reader took the top card for, whatever the players have made of it since. */
function lastRead({ sheet }: Book, pile: number, { deck }: Odds): number | undefined {
  const wentBack = sheet.lines.flatMap(({ original, status }) =>
    original?.type === 'take-back' && status === 'stands' ? original.of : [],
  );
  const read = sheet.lines.findLast(
    ({ original, status }) =>
      status !== 'withdrawn' &&
      original &&
      isCardCall(original) &&
      original.pile === pile &&
      !wentBack.includes(original.id),
  )?.original;
  return read && isCardCall(read) && read.card ? deck.indexOf(read.card) : undefined;
}
