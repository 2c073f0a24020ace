import { useEffect, useState } from 'react';
import { unlockSound } from '@/lib/browser/audio/tones';
import { PracticeTable } from '@/lib/browser/session/practice-table';
import { BOTS, type Bot } from '@/lib/coach/practice';
import type { Game } from '@/lib/games/game';
import { note } from '@/lib/games/replies';
import { seatCount } from '@/lib/games/rules';
import { PlayersChoice } from '../../players/seat-pickers';
import { Toggle } from '../../ui/fields';
import { BotFace } from '../bot-face';
import { CoachBubble } from '../coach-bubble';
import { LearnerButton } from '../learner-button';
import { Stage } from '../stage';
import { useLearner, useLearnerRules } from '../use-learner';
import { Keys, PracticeGame } from './practice-game';

const WHO = note('Who will you race? The snail is the slowest.');

export function PracticeScreen({ game }: { game: Game }) {
  const { name, player } = useLearner();
  const houseRules = useLearnerRules(game);
  const [players, setPlayers] = useState(game.players.fewest);
  const rules = players === seatCount(houseRules) ? houseRules : { ...houseRules, players };
  const [table, setTable] = useState<PracticeTable | null>(null);
  const [hints, setHints] = useState(true);

  useEffect(() => {
    const pauseUnseen = () => document.hidden && table?.setPaused(true);
    document.addEventListener('visibilitychange', pauseUnseen);
    return () => {
      document.removeEventListener('visibilitychange', pauseUnseen);
      table?.close();
    };
  }, [table]);

  function race(bot: Bot): void {
    unlockSound();
    setTable(new PracticeTable(bot, rules, { name, player }));
  }

  const hintSwitch = <Toggle label="Hints" checked={hints} onChange={setHints} />;
  if (table) {
    return (
      <PracticeGame
        key={table.match.id}
        game={game}
        table={table}
        hints={hints}
        hintSwitch={hintSwitch}
        onAgain={race}
        onLeave={() => setTable(null)}
      />
    );
  }
  return (
    <Stage course={game.course} title="Practice">
      <CoachBubble said={WHO} />
      <div className="mx-auto flex w-full max-w-4xl flex-1 flex-col items-center justify-evenly gap-2">
        <LearnerButton />
        <PlayersChoice game={game} value={players} onChange={setPlayers} />
        <div className="grid w-full gap-2 sm:grid-cols-5">
          {BOTS.map((bot) => (
            <button
              key={bot.name}
              type="button"
              onClick={() => race(bot)}
              className="flex items-center gap-x-4 gap-y-2 rounded-2xl border-2 border-transparent bg-surface px-4 py-2 transition hover:border-ink sm:flex-col sm:px-0 sm:py-8 short:py-3"
            >
              <BotFace name={bot.name} className="text-5xl sm:text-7xl short:text-4xl" />
              <span className="font-display text-2xl font-bold short:text-lg">{bot.name}</span>{' '}
              <span className="text-muted max-sm:ml-auto short:text-sm">{bot.speed}</span>
            </button>
          ))}
        </div>
        {hintSwitch}
        <Keys rules={rules} />
      </div>
    </Stage>
  );
}
