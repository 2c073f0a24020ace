import type { Metadata } from 'next';
import { RulesSheet } from './rules-sheet';

export const metadata: Metadata = { title: 'The rules of Speed' };

export default function RulesPage() {
  return <RulesSheet />;
}
