import Link from 'next/link';
import { cardCount } from '@/lib/log';
import type { Player } from '@/lib/players/players';
import { paceOverTime, personalBests, type Bests } from '@/lib/records/form';
import type { PlayedGame } from '@/lib/records/games';
import { headToHead, standings } from '@/lib/records/standings';
import { dayWords, replayAddress } from '../matches/match-words';
import { PaceChart } from './pace-chart';
import { TallyTable } from './tally-table';

const BESTS: Record<keyof Bests, [name: string, words: (value: number) => string]> = {
  pace: ['Best pace', (pace) => `${pace.toFixed(0)} cards a minute`],
  longestRun: ['Longest run', cardCount],
  quickestWinMs: ['Quickest win', (ms) => `${(ms / 1000).toFixed(1)} seconds`],
  streak: ['Most wins in a row', String],
};

function PersonalBests({ bests }: { bests: Bests }) {
  return (
    <ul aria-label="Personal bests" className="grid grid-cols-2 gap-2 empty:hidden md:grid-cols-4">
      {Object.entries(BESTS).map(([key, [name, words]]) => {
        const best = bests[key as keyof Bests];
        if (!best) return null;
        return (
          <li key={key} className="grid">
            <Link
              href={replayAddress(best.game.match.id)}
              prefetch={false}
              className="rounded-2xl border border-line bg-surface p-3 hover:border-ink"
            >
              <span className="block text-sm text-muted">{name}</span>{' '}
              <span className="block font-display text-xl leading-tight font-bold">
                {words(best.value)}
              </span>{' '}
              <span className="text-sm text-muted">{dayWords(best.game.match)}</span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  /** The name of the one that all `games` are of: neither wins nor pace can be compared across two. */
  game: string;
  player: Player;
  games: PlayedGame[];
}

export function PlayerRecord({ game, player: { id, name }, games }: Props) {
  const [{ won, lost, drawn }] = standings(games, [{ who: id, name }]);
  const rivals = headToHead(games, id);
  const { points, gamesEach } = paceOverTime(games, id);
  return (
    <section
      aria-label={`Record at ${game}`}
      className="felt grid grid-cols-1 gap-4 rounded-3xl p-4 lg:p-6"
    >
      <h2 className="text-2xl">
        {game}: won {won}, lost {lost}, drawn {drawn}
      </h2>
      <PersonalBests bests={personalBests(games, id)} />
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-2">
        {rivals.length === 0 ? (
          <p className="text-muted">No game that counts yet.</p>
        ) : (
          <TallyTable label={`Head to head at ${game}`} heading="Games against" rows={rivals} />
        )}
        {points.length > 0 && (
          <figure className="min-w-0">
            <PaceChart points={points} />
            <figcaption className="text-center text-sm text-muted">
              Pace in {gamesEach > 1 ? `every ${gamesEach} games` : 'each game'}.
              {points.some(({ practice }) => practice) && ' Rings are practice.'}
            </figcaption>
          </figure>
        )}
      </div>
    </section>
  );
}
