import { useSyncExternalStore, type ReactNode } from 'react';
import { chairsAt, giveHandicap, giveHelp } from '@/lib/browser/session/chosen-table';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
import { canSpeak, onVoicesChanged } from '@/lib/browser/audio/speech';
import { namesOf } from '@/lib/matches/match';
import { rulesBetween } from '@/lib/players/chairs';
import { CoachSettings } from '../learn/coach-settings';
import { Dialog } from '../ui/dialog';
import { Choice, Toggle } from '../ui/fields';
import { HexalRulesForm } from '../ui/hexal-rules-form';
import { HouseRulesForm } from '../ui/house-rules-form';
import { useStore } from '../ui/use-store';

const STALL_WAITS = [2, 3, 4, 6, 8, 12, 20].map((seconds) => ({
  value: seconds * 1000,
  name: `${seconds} seconds`,
}));

function SoundSettings() {
  const { speech, tones, ticks } = useStore(settings);
  const hasVoice = useSyncExternalStore(onVoicesChanged, canSpeak);
  return (
    <div className="divide-y divide-line">
      <div>
        <Toggle
          label="Speak the calls"
          checked={speech}
          onChange={(speech) => settings.update({ speech })}
        />
        {!hasVoice && (
          <p className="pb-2 text-sm text-muted">
            This device has no English voice of its own, so calls come as tones and on the screen.
          </p>
        )}
      </div>
      <Toggle
        label="Tones for calls"
        checked={tones}
        onChange={(tones) => settings.update({ tones })}
      />
      <Toggle
        label="A tick for each card"
        checked={ticks}
        onChange={(ticks) => settings.update({ ticks })}
      />
    </div>
  );
}

interface Props {
  /** The settings for Hexal Speed, in place of Speed's. */
  hexal?: boolean;
  /** A match is under way, and keeps the rules that it began with. */
  midMatch?: boolean;
  onClose: () => void;
  /** What only the table in play can offer. It comes first. */
  children?: ReactNode;
}

export function SettingsDialog({ hexal, midMatch, onClose, children }: Props) {
  const chosen = useStore(settings);
  const { rules, hexalRules, stallMs, sayMatch, video } = chosen;
  const chairs = chairsAt(rules, chosen, useStore(playerStore));
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      {children}
      <div className="grid grid-cols-1 gap-x-10 gap-y-4 md:grid-cols-2">
        <section>
          <h3 className="text-lg">House rules</h3>
          {midMatch && <p className="text-sm text-muted">Changes apply from the next match.</p>}
          {hexal ? (
            <HexalRulesForm
              rules={hexalRules}
              onChange={(hexalRules) => settings.update({ hexalRules })}
            />
          ) : (
            <HouseRulesForm
              rules={rulesBetween(rules, chairs)}
              names={namesOf({ seats: chairs })}
              onChange={(fields) => settings.update({ rules: { ...rules, ...fields } })}
              onHandicap={giveHandicap}
            />
          )}
        </section>
        <section>
          <h3 className="text-lg">The referee</h3>
          <div className="divide-y divide-line">
            <Choice
              label={`Wait before “${hexal ? 'All' : 'Both'} stuck?”`}
              value={stallMs}
              options={STALL_WAITS}
              onChange={(stallMs) => settings.update({ stallMs })}
            />
            {hexal ? (
              <Toggle
                label="Say the matching value"
                checked={sayMatch}
                onChange={(sayMatch) => settings.update({ sayMatch })}
              />
            ) : (
              <CoachSettings
                chairs={chairs}
                onCoach={(at, coached) => giveHelp((place) => (place === at ? { coached } : {}))}
              />
            )}
            <SoundSettings />
            <Toggle
              label="Record video of the table"
              checked={video}
              onChange={(video) => settings.update({ video })}
            />
          </div>
        </section>
      </div>
    </Dialog>
  );
}
