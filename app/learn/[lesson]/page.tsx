import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { ALL_LESSONS, lessonWith } from '@/lib/coach/lessons';
import { LessonScreen } from './lesson-screen';

interface Props {
  params: Promise<{ lesson: string }>;
}

export const dynamicParams = false;
export const generateStaticParams = () => ALL_LESSONS.map(({ id }) => ({ lesson: id }));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: lessonWith((await params).lesson)?.title };
}

export default async function LessonPage({ params }: Props) {
  const lesson = lessonWith((await params).lesson) ?? notFound();
  return <LessonScreen key={lesson.id} lesson={lesson} />;
}
