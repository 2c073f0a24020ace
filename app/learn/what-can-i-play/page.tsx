import type { Metadata } from 'next';
import { HandHelper } from './hand-helper';

export const metadata: Metadata = { title: 'What can I play?' };

export default function WhatCanIPlayPage() {
  return <HandHelper />;
}
