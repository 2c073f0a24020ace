import type { Course } from '@/lib/coach/lessons';
import { ButtonLink } from '../ui/button';
import { CoachedGameButton } from './coach-settings';

/** The way from a course to the table. Only Speed has a coach there. */
export function RealGameButton({ course, large }: { course: Course; large?: boolean }) {
  if (course.game === 'speed') return <CoachedGameButton large={large} />;
  return (
    <ButtonLink href="/referee/?game=hexal" icon="cards" large={large}>
      A real game
    </ButtonLink>
  );
}
