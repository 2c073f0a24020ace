import type { Metadata } from 'next';
import { Teaching } from './teaching';

export const metadata: Metadata = { title: 'Teach it your Hexal deck' };

export default function TeachPage() {
  return <Teaching />;
}
