import type { Lesson } from '@/lib/games/course';
import type { Rules } from '@/lib/games/house-rules';

/** What both ways of playing a lesson are given. */
export interface Sitting {
  lesson: Lesson;
  rules: Rules;
  onMistake: (mistake: string) => void;
  onFinish: (praise?: string) => void;
}
