import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { PracticeScreen } from './practice-screen';

export const metadata: Metadata = { title: 'Practice' };

export default function PracticePage() {
  return <PracticeScreen course={COURSES.speed} />;
}
