import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { ProgressReport } from './progress-report';

export const metadata: Metadata = { title: 'My progress' };

export default function ProgressPage() {
  return <ProgressReport course={COURSES.speed} />;
}
