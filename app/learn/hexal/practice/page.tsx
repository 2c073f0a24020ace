import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { PracticeScreen } from '../../practice/practice-screen';

export const metadata: Metadata = { title: 'Hexal Speed practice' };

export default function HexalPracticePage() {
  return <PracticeScreen course={COURSES.hexal} />;
}
