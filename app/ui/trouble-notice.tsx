'use client';

import type { ReactNode } from 'react';
import type { Lookout } from '@/lib/browser/worker/lookout';
import { settings } from '@/lib/browser/storage/settings';
import type { Trouble } from '@/lib/browser/capture/trouble';
import { Button } from './button';
import { Choice } from './fields';
import { Notice } from './notice';
import { useStore } from './use-store';

export function useTrouble(lookout: Lookout): Trouble | null {
  const viewfinder = useStore(lookout.viewfinder.state);
  const reader = useStore(lookout.reader);
  return viewfinder.trouble ?? reader.trouble;
}

/** Nothing unless there is a choice. It grows as cameras are plugged in. */
export function CameraChoice({ lookout }: { lookout: Lookout }) {
  const { cameras, feed, trouble } = useStore(lookout.viewfinder.state);
  if (cameras.length < 2) return null;
  const inUse = trouble ? '' : (feed?.stream?.getVideoTracks()[0].getSettings().deviceId ?? '');
  const options = cameras.map(({ deviceId, name }) => ({ value: deviceId, name }));
  return (
    <Choice
      label="Camera"
      value={inUse}
      options={inUse ? options : [{ value: '', name: 'Choose…' }, ...options]}
      onChange={(deviceId) => {
        settings.update({ cameraId: deviceId });
        lookout.viewfinder.reopen({ kind: 'camera', deviceId });
      }}
    />
  );
}

interface Props {
  lookout: Lookout;
  className?: string;
  /** Further ways out, as buttons. */
  children?: ReactNode;
}

/** Names what stops the camera, the video or the card reader. Nothing while all is well. */
export function TroubleNotice({ lookout, className, children }: Props) {
  const trouble = useTrouble(lookout);
  if (!trouble) return null;
  const hopeless = ['not-a-video', 'video-codec', 'video-decoder', 'video-damaged'].includes(
    trouble.kind,
  );
  return (
    <Notice title={trouble.message} trouble className={className}>
      {trouble.detail && <p className="mb-1 wrap-anywhere text-ink">{trouble.detail}</p>}
      <p>{trouble.wayOut}</p>
      <CameraChoice lookout={lookout} />
      <div className="mt-4 flex flex-wrap gap-2">
        {!hopeless && (
          <Button look="primary" onClick={() => lookout.retry()}>
            Try again
          </Button>
        )}
        {children}
      </div>
    </Notice>
  );
}
