'use client';

import { settings } from '@/lib/browser/settings';
import { lastStallWords, takesWords } from '@/lib/coach/explanations';
import { COURSES } from '@/lib/coach/lessons';
import { dealWords } from '@/lib/coach/tasks';
import { DealDiagram } from '../../ui/deal-diagram';
import { PlayingCard } from '../../ui/playing-card';
import { useStore } from '../../ui/use-store';
import { RankWheel } from '../table/rank-guides';
import { Part, PRINTED_CARD, Rule, Sheet } from './sheet';

/** Speed as this household plays it. */
export function RulesSheet() {
  const { rules } = useStore(settings);
  const wheel = (
    <RankWheel top="AS" rules={rules} className="mx-auto w-full max-w-72">
      <PlayingCard card="AS" className={`w-[34cqw] ${PRINTED_CARD}`} />
    </RankWheel>
  );
  return (
    <Sheet
      course={COURSES.speed}
      summary="Two players, one deck, no jokers. Race to play all your cards."
    >
      <Part
        title="Deal"
        picture={<DealDiagram rules={rules} className="mx-auto w-full max-w-80" />}
      >
        <ol className="mt-1 grid list-decimal gap-1 pl-6">
          <li>Sit opposite each other, shuffle, and deal face down.</li>
          {dealWords(rules).map(([place, words]) => (
            <li key={place}>{words}</li>
          ))}
          <li>Flip the two middle cards together, and go!</li>
        </ol>
      </Part>
      <Part title="Play" picture={wheel}>
        <ul className="mt-1 grid gap-2">
          <Rule title="No turns.">Play on either middle pile, as fast as you can.</Rule>
          <Rule title="One up or one down.">{takesWords('7H', rules)} Suits don’t matter.</Rule>
          <Rule title="Round the wheel.">{takesWords('AS', rules)}</Rule>
          <Rule title={rules.equalRanks ? 'Twins fit.' : 'No twins.'}>
            A card {rules.equalRanks ? 'may' : 'can’t'} go on one of its own rank.
          </Rule>
          <Rule title="One at a time,">even in a run.</Rule>
          <Rule title="Back to five.">Draw as you play. Never hold more than five.</Rule>
          {rules.sidePileSize > 0 && (
            <Rule title="Both stuck?">
              Flip a card from each side pile onto the middle pile beside it.
            </Rule>
          )}
          <Rule title="Wrong card?">
            Take it back. So does the slower of two cards, if it no longer fits.
          </Rule>
        </ul>
      </Part>
      <Part title="Win">
        <p className="mt-1">
          <b>Play all your cards first,</b> from your hand and your draw pile.{' '}
          {lastStallWords(rules)}
          {rules.winsNeeded > 1 && ` The first to win ${rules.winsNeeded} games takes the match.`}
        </p>
      </Part>
    </Sheet>
  );
}
