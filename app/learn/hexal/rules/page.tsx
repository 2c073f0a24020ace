import type { Metadata } from 'next';
import { HexalRulesSheet } from './hexal-rules-sheet';

export const metadata: Metadata = { title: 'The rules of Hexal Speed' };

export default function HexalRulesPage() {
  return <HexalRulesSheet />;
}
