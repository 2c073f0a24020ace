import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { ProgressReport } from '../../progress/progress-report';

export const metadata: Metadata = { title: 'My Hexal Speed progress' };

export default function HexalProgressPage() {
  return <ProgressReport course={COURSES.hexal} />;
}
