'use client';

import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { TapGuard } from './tap-guard';
import { Unseen } from './unseen';

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean | 'widest';
  children: ReactNode;
}

/** Open for as long as it is rendered. A sheet on a phone; Escape or a tap outside closes it. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const width = wide === 'widest' ? 'sm:max-w-[min(72rem,98vw)]' : 'sm:max-w-[min(52rem,96vw)]';

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
      className={`paper m-auto max-h-[97dvh] w-full max-w-full rounded-3xl border border-line bg-page text-left text-base text-ink shadow-2xl backdrop:bg-black/55 max-sm:mb-0 max-sm:rounded-b-none ${wide ? width : 'sm:max-w-lg'}`}
    >
      <div className="p-4 sm:p-6 short:p-4">
        <div className="mb-1 sm:mb-3 flex items-center justify-between gap-3">
          <h2 id={titleId} className="min-w-0 text-2xl wrap-anywhere">
            {title}
          </h2>
          <Button
            look="quiet"
            icon="close"
            aria-label="Close"
            className="px-0!"
            onClick={onClose}
          />
        </div>
        {children}
      </div>
      <Unseen key={title} style={{ position: 'fixed' }} />
      <TapGuard />
    </dialog>
  );
}
