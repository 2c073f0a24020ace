import type { Metadata } from 'next';
import { Course } from './course';

export const metadata: Metadata = { title: 'Learn' };

export default function LearnPage() {
  return <Course />;
}
