import type { Course } from '@/lib/games/course';
import { Star } from './star';
import { useLearner } from './use-learner';

/** A star for each lesson of a course. `className` gives each its size. */
export function Stars({ course: { lessons }, className }: { course: Course; className: string }) {
  const done = useLearner().lessons;
  const stars = lessons.filter(({ id }) => done[id]).length;
  return (
    <div role="img" aria-label={`${stars} of ${lessons.length} stars`} className="flex">
      {lessons.map(({ id }) => (
        <Star key={id} hollow={!done[id]} className={className} />
      ))}
    </div>
  );
}
