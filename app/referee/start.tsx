import { useState, type ReactNode } from 'react';
import type { Source } from '@/lib/browser/capture/feed';
import { chosenRules } from '@/lib/browser/session/chosen-table';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
import { gameOf } from '@/lib/games/rules';
import { screensOf } from '../games/screens-of';
import { Button, ButtonLink, FileButton } from '../ui/button';
import { useStore } from '../ui/use-store';
import { GameChoice } from './game-choice';
import { NextPlayers } from './player-names';
import { ProppingPicture } from './propping-picture';
import { PairingButton } from './screens/pairing-button';
import { SettingsDialog } from './settings-dialog';

export const cameraSource = (): Source => ({ kind: 'camera', deviceId: settings.get().cameraId });

export function VideoButton(props: { onChoose: (source: Source) => void; children: string }) {
  return (
    <FileButton
      icon="film"
      accept="video/*,.mkv"
      onFile={(video) => props.onChoose({ kind: 'video', video, name: video.name })}
    >
      {props.children}
    </FileButton>
  );
}

function Step(props: { number: number; title: string; text: string; children: ReactNode }) {
  return (
    <li className="flex min-w-0 flex-col gap-2">
      <h2 className="flex items-center gap-3 text-2xl">
        <span className="grid size-8 place-items-center rounded-full border-2 border-accent font-sans text-base">
          {props.number}
        </span>
        {props.title}
      </h2>
      <p className="text-muted lg:min-h-18">{props.text}</p>
      {props.children}
    </li>
  );
}

interface Props {
  onStart: (source: Source) => void;
  onTeachDeck: () => void;
}

/** What to do before the camera is asked for. */
export function Start({ onStart, onTeachDeck }: Props) {
  const rules = chosenRules(useStore(settings), useStore(playerStore));
  const game = gameOf(rules);
  const { words, Deal } = screensOf(game);
  const [choosing, setChoosing] = useState(false);
  const picture = 'mx-auto my-auto w-full max-w-sm';

  return (
    <section className="felt flex flex-1 flex-col justify-center gap-6 rounded-3xl p-5 sm:p-8 lg:gap-14 lg:px-12">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <h1 className="text-3xl lg:text-5xl">Set the table</h1>
        <GameChoice />
        <Button
          look="primary"
          large
          icon="camera"
          className="max-sm:w-full sm:px-10"
          onClick={() => onStart(cameraSource())}
        >
          Start the camera
        </Button>
      </div>
      <ol className="grid gap-8 md:grid-cols-3 lg:gap-12">
        <Step
          number={1}
          title="Prop the camera"
          text="As high as you can, with the cards and your arms in view. Keep a lamp’s reflection off the cards."
        >
          <ProppingPicture className={picture} />
        </Step>
        <Step number={2} title="Deal" text={words(rules).howToDeal}>
          <Deal rules={rules} className={picture} />
        </Step>
        <Step
          number={3}
          title="Play"
          text="The referee finds the cards by itself and speaks its calls, so keep your eyes on your hand."
        >
          <div className="grid grid-cols-1 gap-3">
            <NextPlayers rules={rules} />
            <Button icon="settings" onClick={() => setChoosing(true)}>
              Rules and sound
            </Button>
            <PairingButton />
            <VideoButton onChoose={onStart}>Use a video instead</VideoButton>
            {game.deck.bought ? (
              <ButtonLink href="/deck/" icon="cards">
                Print or teach a deck
              </ButtonLink>
            ) : (
              <Button icon="cards" onClick={onTeachDeck}>
                Teach it your deck
              </Button>
            )}
          </div>
        </Step>
      </ol>
      {choosing && <SettingsDialog game={game} onClose={() => setChoosing(false)} />}
    </section>
  );
}
