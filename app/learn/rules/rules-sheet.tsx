'use client';

import { COURSES } from '@/lib/coach/lessons';
import { dealWords, playWords, winWords } from '@/lib/coach/rulebook';
import { DealDiagram } from '../../ui/deal-diagram';
import { PlayingCard } from '../../ui/playing-card';
import { RankWheel } from '../table/rank-guides';
import { useLearnerRules } from '../use-learner';
import { Part, PRINTED_CARD, Rule, Sheet } from './sheet';

/** Speed as this household plays it, from the learner's side of the table. */
export function RulesSheet() {
  const rules = useLearnerRules();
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
          {playWords(rules).map(([title, words]) => (
            <Rule key={title} title={title}>
              {words}
            </Rule>
          ))}
        </ul>
      </Part>
      <Part title="Win">
        <p className="mt-1">
          <b>Play all your cards first,</b> {winWords(rules)}
        </p>
      </Part>
    </Sheet>
  );
}
