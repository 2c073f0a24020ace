import type { Metadata } from 'next';
import { Library } from './library/library';

export const metadata: Metadata = { title: 'Matches' };

export default function MatchesPage() {
  return <Library />;
}
