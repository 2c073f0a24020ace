import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { settings } from '@/lib/browser/storage/settings';
import { sizeWords } from '@/lib/matches/limits';
import { Button, FileButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Icon } from '../../ui/icons';
import { useStore } from '../../ui/use-store';
import { RISK_WORDS, useAtRisk } from './backup-notice';
import { BinButton } from './bin';
import { backUp, importFile, type Outcome } from './transfers';
import { useDroppedFiles } from './use-dropped-files';

/** Asks the browser again whenever `listing` changes. */
function StorageUsed({ listing }: { listing: unknown }) {
  const [{ usage, quota }, setEstimate] = useState<StorageEstimate>({});
  useEffect(() => void navigator.storage?.estimate().then(setEstimate, () => {}), [listing]);
  if (usage === undefined || !quota) return null;
  return (
    <p>
      <span className="font-semibold text-ink">{sizeWords(usage)} used</span> of the{' '}
      {sizeWords(quota)} that this browser allows.
    </p>
  );
}

function LinkDialog({ onClose }: { onClose: () => void }) {
  const router = useRouter();
  const [link, setLink] = useState('');
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s/g, '');
  return (
    <Dialog title="Open a link" onClose={onClose}>
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          router.push(`/matches/replay/#${fragment}`);
        }}
      >
        <TextField
          label="A shared match’s link"
          required
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit" look="primary">
          Open
        </Button>
      </form>
    </Dialog>
  );
}

export function FilesPanel({ listing }: { listing: unknown }) {
  const atRisk = useAtRisk();
  const { warned } = useStore(settings);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [busy, setBusy] = useState(0);
  const [linking, setLinking] = useState(false);
  const queue = useRef(Promise.resolve());
  const report = useRef<HTMLDivElement>(null);

  /** One at a time, so that only one large file is in memory. */
  function run(job: () => Promise<Outcome>): void {
    if (busy === 0) setOutcomes([]);
    setBusy((jobs) => jobs + 1);
    queue.current = queue.current.then(job).then((outcome) => {
      setOutcomes((earlier) => [...earlier, outcome]);
      setBusy((jobs) => jobs - 1);
      report.current?.scrollIntoView({ block: 'nearest' });
    });
  }
  const take = (file: File) => run(() => importFile(file));
  const held = useDroppedFiles((files) => files.forEach(take));

  return (
    <section
      aria-label="Files and storage"
      className={`grid grid-cols-1 gap-2 rounded-3xl border-2 border-dashed p-4 lg:row-span-2 ${held ? 'border-ink bg-accent/20' : 'border-line'}`}
    >
      <h2 className="text-xl">{held ? 'Drop to import' : 'Files and storage'}</h2>
      <FileButton multiple accept=".json,.zip,application/json,application/zip" onFile={take}>
        Import or restore
      </FileButton>
      <Button onClick={() => setLinking(true)}>Open a link</Button>
      <Button disabled={busy > 0} onClick={() => run(backUp)}>
        Back up everything
      </Button>
      <BinButton />
      <div ref={report} role="status" aria-label="Files" className="grid gap-2 font-medium">
        {outcomes.map(({ words, trouble }, i) => (
          <p key={i} role={trouble ? 'alert' : undefined} className="flex gap-2 wrap-anywhere">
            <Icon
              name={trouble ? 'warning' : 'check'}
              className={`mt-0.5 ${trouble ? 'text-foul' : ''}`}
            />
            {words}
          </p>
        ))}
        {busy > 0 && <p>Working…</p>}
      </div>
      <div className="grid gap-2 text-sm text-muted">
        <StorageUsed listing={listing} />
        <p>
          Everything stays in this browser, and clearing its data removes it.{' '}
          {warned && atRisk && RISK_WORDS}
        </p>
        <p>To import a match or a backup, you can also drop it on this page.</p>
      </div>
      {linking && <LinkDialog onClose={() => setLinking(false)} />}
    </section>
  );
}
