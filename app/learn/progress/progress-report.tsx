'use client';

import { useCallback, useMemo } from 'react';
import { refereedGames } from '@/lib/browser/storage/refereed-games';
import { note } from '@/lib/coach/explanations';
import { courseWith, type Course } from '@/lib/coach/lessons';
import { MISTAKES } from '@/lib/coach/mistakes';
import { countMistakes, nextLesson } from '@/lib/coach/progress';
import type { MistakeCount, RefereedGame } from '@/lib/coach/progress';
import { useStored } from '../../matches/use-stored';
import { ButtonLink } from '../../ui/button';
import { CoachBubble } from '../coach-bubble';
import { LearnerButton } from '../learner-button';
import { Missing } from '../missing';
import { Stars } from '../stars';
import { useLearner } from '../use-learner';
import { CloserGame } from './closer-game';

const PANEL = 'rounded-3xl border border-line bg-surface p-4 sm:p-6';

/** The games are null when the browser won't give them. */
function useRefereedGames(player: string): RefereedGame[] | null {
  const read = useStored(
    useCallback(
      async () => ({ player, games: player ? await refereedGames(player) : [] }),
      [player],
    ),
  );
  if (read?.error) return null;
  return read?.value?.player === player ? read.value.games : [];
}

function MistakeTable({ counts }: { counts: MistakeCount[] }) {
  if (counts.length === 0) return <p className="mt-1 text-muted">None so far.</p>;
  return (
    <table className="mt-1 w-full text-right tabular-nums">
      <thead className="text-sm text-muted">
        <tr className="*:py-1 *:font-medium">
          <th className="text-left">Kind</th>
          <th className="pl-3">Lessons and practice</th>
          <th className="pl-3">Real games</th>
        </tr>
      </thead>
      <tbody>
        {counts.map(({ kind, learning, refereed }) => (
          <tr key={kind} className="border-t border-line">
            <th scope="row" className="py-2 text-left font-medium">
              {MISTAKES[kind].name}
            </th>
            <td>{learning}</td>
            <td>{refereed}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProgressReport({ course }: { course: Course }) {
  const learner = useLearner();
  const games = useRefereedGames(learner.player ?? '');
  const counts = countMistakes(learner, games ?? []).filter(
    ({ kind }) => courseWith(MISTAKES[kind].drill).game === course.game,
  );
  const worst = counts[0]?.open ? MISTAKES[counts[0].kind] : null;
  const next = nextLesson(learner, course);
  const stars = course.lessons.filter(({ id }) => learner.lessons[id]).length;

  const [words, path, action] = worst
    ? [worst.line, `/learn/${worst.drill}/`, 'Practise it']
    : next
      ? [`Your next lesson is “${next.title}”.`, `/learn/${next.id}/`, 'Start it']
      : ['Nothing trips you up. Time for a race!', `${course.path}practice/`, 'Race a bot'];
  const said = useMemo(() => note(words), [words]);

  return (
    <div className="grid gap-3 sm:gap-5 md:grid-cols-2">
      <section className="felt col-span-full grid justify-items-center gap-4 rounded-3xl p-3 sm:p-8">
        <div className="flex w-full flex-wrap items-center justify-between gap-2 px-1">
          <h1 className="text-3xl sm:text-4xl">My progress</h1>
          <LearnerButton />
        </div>
        <div>
          <Stars course={course} className="size-7.5 sm:size-12" />
          <p className="text-center text-muted">
            {stars} of {course.lessons.length} lessons done
          </p>
        </div>
        <CoachBubble said={said} />
        <ButtonLink href={path} look="primary" large icon="play">
          {action}
        </ButtonLink>
      </section>
      <section className={`${PANEL} ${course.game === 'speed' ? '' : 'col-span-full'}`}>
        <h2 className="text-2xl">Slips</h2>
        <MistakeTable counts={counts} />
      </section>
      {course.game === 'speed' && (
        <section className={PANEL}>
          <h2 className="text-2xl">A closer game</h2>
          {games ? (
            <CloserGame learner={learner} games={games} />
          ) : (
            <p className="mt-1 text-muted">
              This browser keeps no matches, so real games can’t count.
            </p>
          )}
        </section>
      )}
      <div className="col-span-full empty:hidden">
        <Missing />
      </div>
    </div>
  );
}
