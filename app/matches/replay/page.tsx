import type { Metadata } from 'next';
import { Suspense } from 'react';
import { ReplayLoader } from './replay-loader';

export const metadata: Metadata = { title: 'Replay' };

export default function ReplayPage() {
  return (
    <Suspense>
      <ReplayLoader />
    </Suspense>
  );
}
