import type { Metadata } from 'next';
import { Suspense } from 'react';
import { Records } from './records';

export const metadata: Metadata = { title: 'Records' };

export default function RecordsPage() {
  return (
    <Suspense>
      <Records />
    </Suspense>
  );
}
