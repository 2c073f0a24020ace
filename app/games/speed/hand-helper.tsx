'use client';

import { useEffect, useMemo, useState } from 'react';
import type { CardSpotter } from '@/lib/browser/worker/card-spotter';
import { cardAt, spotAt, type Spot } from '@/lib/coach/spots';
import type { Card } from '@/lib/decks/deck';
import { note } from '@/lib/games/replies';
import { adviseOnHand, LAY_OUT, usesBothPiles } from '@/lib/games/speed/coach/laid-out-hand';
import type { HandAdvice } from '@/lib/games/speed/coach/laid-out-hand';
import { SPEED } from '@/lib/games/speed/game';
import { handSize } from '@/lib/games/speed/house-rules';
import { inWords } from '@/lib/log/phrases';
import { CoachBubble } from '../../learn/coach-bubble';
import { SpotterView } from '../../learn/spotter-view';
import { Stage } from '../../learn/stage';
import { useLearnerRules } from '../../learn/use-learner';
import { useSpotter } from '../../learn/use-spotter';
import { Button, ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icons';
import { CardChip, PlayingCard } from '../../ui/playing-card';
import { useStore } from '../../ui/use-store';

const TOP = 'w-[calc(var(--card)*0.8)]';
const HELD = 'w-[calc(var(--card)*0.64)] max-w-full min-w-0';
const EXAMPLE_HAND = ['9C', '5D', 'KH', '2S', '6C', 'QD', '8S'];
const EXAMPLE = note(LAY_OUT);
const faceOf = (spot: Spot): Card => cardAt(spot) ?? 'unread';

function Example() {
  const held = handSize(useLearnerRules(SPEED));
  const row = (cards: Card[], size: string) => (
    <div className="flex justify-center gap-1.5">
      {cards.map((card) => (
        <PlayingCard key={card} card={card} className={size} />
      ))}
    </div>
  );
  return (
    <div
      role="img"
      aria-label={`Two cards above a row of ${inWords(held)}`}
      className="grid max-w-full grid-cols-1 gap-5 rounded-2xl border-2 border-dashed border-line p-2"
    >
      <p className="-mb-3 text-center font-bold">Like this, with your own cards</p>
      {row(['4H', 'JS'], TOP)}
      {row(EXAMPLE_HAND.slice(0, held), HELD)}
    </div>
  );
}

function Advice({ advice: { tops, hand, plays, run } }: { advice: HandAdvice }) {
  return (
    <div className="grid max-w-full grid-cols-1 gap-4">
      <div
        role="group"
        aria-label="The middle cards"
        className="flex justify-center gap-3 max-sm:sr-only"
      >
        {tops.map((spot, i) => (
          <PlayingCard key={i} card={faceOf(spot)} className={TOP} />
        ))}
      </div>
      <ul aria-label="Your cards" className="flex justify-center gap-1.5">
        {hand.map((spot, i) => {
          const piles = [...tops.keys()].filter((pile) =>
            plays.some((play) => play.card === spot.face && play.pile === pile),
          );
          return (
            <li
              key={i}
              className="grid min-w-0 grid-cols-1 content-start justify-items-center gap-1"
            >
              <span
                className={
                  piles.length > 0 ? 'max-w-full rounded-md ring-4 ring-accent' : 'mt-4 max-w-full'
                }
              >
                <PlayingCard card={faceOf(spot)} className={HELD} />
              </span>
              {piles.length > 0 && <span className="text-sm leading-none font-bold">fits on</span>}
              {piles.map((pile) => (
                <CardChip key={pile} card={cardAt(tops[pile])} />
              ))}
            </li>
          );
        })}
      </ul>
      {run.length > 1 && (
        <div
          role="group"
          aria-label="Longest run"
          className="flex flex-wrap items-center justify-center gap-1 text-lg"
        >
          <b className="mr-1">Longest run{usesBothPiles(run) && ', on both piles'}</b>
          {run.map(({ card }, i) => (
            <span key={i} className="flex items-center gap-1">
              {i > 0 && <Icon name="forward" />}
              <CardChip card={card} />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function Watching({ spotter }: { spotter: CardSpotter }) {
  const rules = useLearnerRules(SPEED);
  const seen = useStore(spotter.seen);
  // The last answer stays up while a hand is over the cards.
  const [advice, setAdvice] = useState<HandAdvice | null>(null);
  useEffect(
    () =>
      spotter.seen.subscribe((now) => {
        const next = now && adviseOnHand(now.spots, rules);
        if (next) setAdvice(next);
      }),
    [spotter, rules],
  );

  const words = advice?.words ?? LAY_OUT;
  const said = useMemo(() => note(words), [words]);
  const marked = advice?.hand
    .filter(({ face }) => advice.plays.some(({ card }) => card === face))
    .flatMap(({ centre, face }) => {
      const spot = spotAt(seen?.spots ?? [], centre);
      return spot?.face === face ? spot : [];
    });
  const wayOut = <ButtonLink href="/learn/practice/">Practise with hints</ButtonLink>;
  return (
    <>
      <CoachBubble said={said} />
      <div className="grid flex-1 content-evenly items-center justify-items-center gap-x-6 gap-y-2 md:grid-cols-[1fr_auto]">
        <SpotterView spotter={spotter} marked={marked} wayOut={wayOut} />
        {advice?.hand.length ? <Advice advice={advice} /> : <Example />}
      </div>
    </>
  );
}

function WithCamera() {
  const spotter = useSpotter(SPEED.deck);
  return spotter && <Watching spotter={spotter} />;
}

/** "What can I play?": the learner shows their cards, and the ones that fit are marked. */
export function HandHelper() {
  const [looking, setLooking] = useState(false);
  return (
    <Stage course={SPEED.course} title="What can I play?">
      {looking ? (
        <WithCamera />
      ) : (
        <>
          <CoachBubble said={EXAMPLE} />
          <div className="flex flex-1 flex-col items-center justify-evenly gap-3">
            <Example />
            <Button look="primary" large icon="camera" onClick={() => setLooking(true)}>
              Look at my cards
            </Button>
          </div>
        </>
      )}
    </Stage>
  );
}
