import type { Metadata } from 'next';
import { HandHelper } from '../../games/speed/hand-helper';

export const metadata: Metadata = { title: 'What can I play?' };

export default function WhatCanIPlayPage() {
  return <HandHelper />;
}
