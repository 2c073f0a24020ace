import { useSyncExternalStore, type ReactNode } from 'react';
import { canSpeak, onVoicesChanged } from '@/lib/browser/audio/speech';
import { chooseRules } from '@/lib/browser/session/chosen-table';
import { rulesIn, settings } from '@/lib/browser/storage/settings';
import type { Game } from '@/lib/games/game';
import { isDuel } from '@/lib/games/rules';
import { screensOf } from '../games/screens-of';
import { Dialog } from '../ui/dialog';
import { Choice, waits } from '../ui/fields';
import { SettingToggle } from '../ui/setting-toggle';
import { useStore } from '../ui/use-store';
import { RuleSets } from './rule-sets';

interface Props {
  game: Game;
  /** A match is under way, and keeps the rules that it began with. */
  midMatch?: boolean;
  onClose: () => void;
  /** What only the table in play can offer. It comes first. */
  children?: ReactNode;
}

export function SettingsDialog({ game, midMatch, onClose, children }: Props) {
  const chosen = useStore(settings);
  const hasVoice = useSyncExternalStore(onVoicesChanged, canSpeak);
  const [rules, { RulesForm, RefereeForm }] = [rulesIn(chosen, game), screensOf(game)];
  const lengths = [`One ${game.words.game}`, 'First to two wins', 'First to three wins'];
  return (
    <Dialog title="Settings" wide onClose={onClose}>
      {children}
      <div className="grid grid-cols-1 gap-x-10 gap-y-4 md:grid-cols-2">
        <section>
          <h3 className="text-lg">House rules</h3>
          {midMatch && <p className="text-sm text-muted">Changes apply from the next match.</p>}
          <div className="divide-y divide-line">
            {game.rules.presets && <RuleSets game={game} />}
            <Choice
              label="Match"
              value={rules.winsNeeded}
              options={lengths.map((name, i) => ({ value: i + 1, name }))}
              onChange={(winsNeeded) => chooseRules(game, { winsNeeded })}
            />
            <RulesForm rules={rules} onChange={(changes) => chooseRules(game, changes)} />
          </div>
        </section>
        <section>
          <h3 className="text-lg">The referee</h3>
          <div className="divide-y divide-line">
            <Choice
              label={`Wait before “${isDuel(game) ? 'Both' : 'All'} stuck?”`}
              value={chosen.stallMs}
              options={waits(2, 3, 4, 6, 8, 12, 20)}
              onChange={(stallMs) => settings.update({ stallMs })}
            />
            <RefereeForm rules={rules} />
            <div>
              <SettingToggle label="Speak the calls" setting="speech" />
              {!hasVoice && (
                <p className="pb-2 text-sm text-muted">
                  This device has no English voice of its own, so calls come as tones and on the
                  screen.
                </p>
              )}
            </div>
            <SettingToggle label="Tones for calls" setting="tones" />
            <SettingToggle label="A tick for each card" setting="ticks" />
            <SettingToggle label="Record video of the table" setting="video" />
          </div>
        </section>
      </div>
    </Dialog>
  );
}
