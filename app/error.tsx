'use client';

import { Button } from './ui/button';
import { Notice } from './ui/notice';

export default function PageError({ error }: { error: Error }) {
  return (
    <Notice title="This page stopped working" trouble className="m-auto">
      <p>{error.message}</p>
      <Button look="primary" className="mt-4" onClick={() => location.reload()}>
        Reload the page
      </Button>
    </Notice>
  );
}
