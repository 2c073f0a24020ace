import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { CourseScreen } from './course';

export const metadata: Metadata = { title: 'Learn' };

export default function LearnPage() {
  return <CourseScreen course={COURSES.speed} />;
}
