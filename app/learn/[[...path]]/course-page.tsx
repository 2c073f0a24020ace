'use client';

import { gameWith } from '@/lib/games/rules';
import { CourseScreen } from '../course';
import { LessonScreen } from '../lesson/lesson-screen';
import { PracticeScreen } from '../practice/practice-screen';
import { ProgressReport } from '../progress-report';
import { RulesSheet } from '../rules-sheet';
import { useCourse } from '../use-learner';

const PAGES = {
  '': CourseScreen,
  practice: PracticeScreen,
  progress: ProgressReport,
  rules: RulesSheet,
};

/** `page` is a lesson's id, or a key of the course's titles. */
export function CoursePage({ id, page }: { id: string; page: string }) {
  const game = gameWith(id);
  const lesson = useCourse(game).lessons.find(({ id }) => id === page);
  const Page = PAGES[page as keyof typeof PAGES];
  return lesson ? <LessonScreen game={game} lesson={lesson} /> : <Page game={game} />;
}
