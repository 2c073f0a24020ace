import { useCallback, useMemo } from 'react';
import { refereedGames } from '@/lib/browser/storage/refereed-games';
import { countMistakes, nextLesson, type MistakeCount } from '@/lib/coach/progress';
import type { Course, RefereedGame } from '@/lib/games/course';
import type { Game } from '@/lib/games/game';
import { note } from '@/lib/games/replies';
import { screensOf } from '../games/screens-of';
import { useStored } from '../matches/use-stored';
import { ButtonLink } from '../ui/button';
import { CoachBubble } from './coach-bubble';
import { LearnerButton } from './learner-button';
import { Missing } from './missing';
import { Stars } from './stars';
import { useCourse, useLearner } from './use-learner';

const PANEL = 'rounded-3xl border border-line bg-surface p-4 sm:p-6';

/** The games are null when the browser won't give them. */
function useRefereedGames(player: string, game: Game): RefereedGame[] | null {
  const read = useStored(
    useCallback(
      async () => ({ player, games: player ? await refereedGames(player, game) : [] }),
      [player, game],
    ),
  );
  if (read?.error) return null;
  return read?.value?.player === player ? read.value.games : [];
}

function MistakeTable({ counts, course }: { counts: MistakeCount[]; course: Course }) {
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
              {course.mistakes[kind].name}
            </th>
            <td>{learning}</td>
            <td>{refereed}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProgressReport({ game }: { game: Game }) {
  const [course, { progress: own }] = [useCourse(game), screensOf(game)];
  const learner = useLearner();
  const games = useRefereedGames(learner.player ?? '', game);
  const counts = countMistakes(learner, games ?? [], course);
  const worst = counts[0]?.open ? course.mistakes[counts[0].kind] : null;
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
      <section className={`${PANEL} ${own ? '' : 'col-span-full'}`}>
        <h2 className="text-2xl">Slips</h2>
        <MistakeTable counts={counts} course={course} />
      </section>
      {own && (
        <section className={PANEL}>
          <h2 className="text-2xl">{own.title}</h2>
          <own.Panel learner={learner} games={games} />
        </section>
      )}
      <div className="col-span-full empty:hidden">
        <Missing />
      </div>
    </div>
  );
}
