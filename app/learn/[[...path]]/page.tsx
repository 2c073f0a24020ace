import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { GAMES } from '@/lib/games/list';
import { CoursePage } from './course-page';

interface Props {
  params: Promise<{ path?: string[] }>;
}

/** Each course has its own pages under its path, and every lesson is directly under /learn/. */
const PAGES = GAMES.flatMap(({ id: game, course: { path, titles, lessons } }) => [
  ...Object.entries(titles).map(([page, title]) => ({ game, page, title, at: path + page })),
  // A lesson gives its page a title by the house rules.
  ...lessons.map(({ id: page }) => ({ game, page, title: null, at: `/learn/${page}` })),
]).map(({ at, ...page }) => ({ ...page, path: at.split('/').filter(Boolean).slice(1) }));

async function pageOf({ params }: Props) {
  const { path = [] } = await params;
  return PAGES.find((page) => page.path.join() === path.join()) ?? notFound();
}

export const dynamicParams = false;
export const generateStaticParams = () => PAGES.map(({ path }) => ({ path }));

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await pageOf(props)).title };
}

export default async function LearnPage(props: Props) {
  const { game, page } = await pageOf(props);
  return <CoursePage key={`${game} ${page}`} id={game} page={page} />;
}
