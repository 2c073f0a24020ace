import type { Metadata } from 'next';
import { ScreenPage } from './screen-page';

export const metadata: Metadata = { title: 'Scoreboard' };

export default function ScoreboardPage() {
  return <ScreenPage />;
}
