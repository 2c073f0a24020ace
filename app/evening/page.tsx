import type { Metadata } from 'next';
import { Suspense } from 'react';
import { EveningPage } from './evening-page';

export const metadata: Metadata = { title: 'An evening' };

export default function Page() {
  return (
    <Suspense>
      <EveningPage />
    </Suspense>
  );
}
