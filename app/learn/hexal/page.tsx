import type { Metadata } from 'next';
import { COURSES } from '@/lib/coach/lessons';
import { CourseScreen } from '../course';

export const metadata: Metadata = { title: 'Learn Hexal Speed' };

export default function LearnHexalPage() {
  return <CourseScreen course={COURSES.hexal} />;
}
