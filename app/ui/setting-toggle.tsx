import { settings } from '@/lib/browser/storage/settings';
import { Toggle } from './fields';
import { useStore } from './use-store';

type Switch = 'speech' | 'tones' | 'ticks' | 'video' | 'sayMatch';

export function SettingToggle({ label, setting }: { label: string; setting: Switch }) {
  const checked = useStore(settings)[setting];
  return (
    <Toggle label={label} checked={checked} onChange={(on) => settings.update({ [setting]: on })} />
  );
}
