import { useEffect, useRef } from 'react';
import type { Still } from '@/lib/matches/media';

export function StillPicture(props: { still: Still; alt: string; className: string }) {
  const { still, alt, className } = props;
  const picture = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const address = URL.createObjectURL(new Blob([still.jpeg], { type: 'image/jpeg' }));
    picture.current!.src = address;
    return () => URL.revokeObjectURL(address);
  }, [still]);
  return (
    <img
      ref={picture}
      alt={alt}
      className={`aspect-square shrink-0 rounded-xl bg-black ${className}`}
    />
  );
}
