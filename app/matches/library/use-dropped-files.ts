import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere on the page. True while some are held over it. */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop') =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setHeld(type === 'dragover');
          if (type === 'drop') take([...event.dataTransfer.files]);
        },
        listening,
      );
    (['dragover', 'dragleave', 'drop'] as const).forEach(on);
    return () => listening.abort();
  }, []);
  return held;
}
