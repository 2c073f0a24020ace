import { useCallback, useState } from 'react';
import type { Clip } from '@/lib/browser/clip/make-clip';
import { download } from '@/lib/browser/page/download';
import { sizeWords } from '@/lib/matches/limits';
import { Button } from '../../ui/button';

const LEFT_OUT = {
  'shows-room':
    'Video from an earlier release can show a hand of cards or the room, so the table is drawn in its place.',
  undecodable: 'This browser can’t play the match’s video, so the table is drawn in its place.',
};
const NOT_MP4 = 'This browser can’t make an MP4, and some messaging apps don’t play WebM.';
/** The share sheet was closed, or is open already. */
const NO_FAULT = ['AbortError', 'InvalidStateError'];

/** A finished clip. It is sent by a tap of its own, since the one that asked for it is too old to open the share sheet. */
export function MadeClip({ clip: { file, leftOut } }: { clip: Clip }) {
  const [said, setSaid] = useState(`The clip is ready: ${sizeWords(file.size)}.`);
  const sendable = navigator.canShare?.({ files: [file] }) ?? false;
  const show = useCallback(
    (video: HTMLVideoElement) => {
      const address = (video.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(address);
    },
    [file],
  );

  function save(words: string): void {
    download(file.name, file, file.type);
    setSaid(words);
  }
  const send = () =>
    navigator.share({ files: [file] }).catch(({ name }: Error) => {
      if (!NO_FAULT.includes(name)) save('The share sheet refused it, so it was downloaded.');
    });

  return (
    <div className="grid grid-cols-1 gap-3">
      <video
        ref={show}
        aria-label="The clip"
        controls
        muted
        playsInline
        className="h-[42dvh] w-full rounded-2xl bg-black"
      />
      <p role="status" className="text-sm">
        {[said, leftOut && LEFT_OUT[leftOut], file.type !== 'video/mp4' && NOT_MP4]
          .filter(Boolean)
          .join(' ')}
      </p>
      <div className="flex gap-2 *:flex-1">
        {sendable && (
          <Button autoFocus look="primary" onClick={send}>
            Send
          </Button>
        )}
        <Button
          autoFocus={!sendable}
          look={sendable ? 'plain' : 'primary'}
          onClick={() => save('Downloaded.')}
        >
          Download
        </Button>
      </div>
    </div>
  );
}
