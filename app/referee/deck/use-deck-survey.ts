import { useEffect, useState } from 'react';
import { playTone } from '@/lib/browser/audio/tones';
import { snapshot } from '@/lib/browser/capture/snapshot';
import { settings } from '@/lib/browser/storage/settings';
import { DeckSurvey, type Specimen } from '@/lib/browser/worker/deck-survey';
import type { Lookout } from '@/lib/browser/worker/lookout';
import type { Card } from '@/lib/decks/deck';
import { STANDARD_DECK } from '@/lib/decks/standard/deck';
import type { Quad } from '@/lib/vision/image/geometry';

/** A breath between looks, so that a card in a moving hand is not taken to lie still. */
const REST_MS = 80;

/** Reads the table over and over while the deck is dealt face up. */
export function useDeckSurvey(lookout: Lookout) {
  const [survey] = useState(() => new DeckSurvey());
  const [specimens, setSpecimens] = useState<readonly Specimen[]>([]);
  const [photos, setPhotos] = useState<readonly string[]>([]);
  const [outlines, setOutlines] = useState<Quad[]>([]);

  useEffect(() => {
    let open = true;
    const addresses: string[] = [];

    async function look(): Promise<void> {
      await lookout.reader.until(({ backend }) => backend !== null);
      const picture = await lookout.viewfinder.nextPicture();
      // A reader in trouble says so itself, and is waited for on the next round.
      const readings = await lookout.readSpread(STANDARD_DECK, picture);
      if (!open) return;
      setOutlines(readings.flatMap(({ outline }) => (outline ? [outline] : [])));
      const fresh = survey.notice(readings);
      if (fresh.length === 0) return;
      for (const { id, centre, size } of fresh) {
        addresses[id] = URL.createObjectURL(await snapshot(picture, centre, size));
      }
      setPhotos([...addresses]);
      setSpecimens(survey.specimens);
      const faces = fresh.filter(({ card }) => card !== 'skipped');
      if (faces.length > 0 && settings.get().tones)
        playTone(faces.every(({ card }) => card) ? 'good' : 'query');
    }

    void (async () => {
      while (open) {
        await look();
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    })();
    return () => {
      open = false;
      addresses.forEach((address) => URL.revokeObjectURL(address));
    };
  }, [lookout, survey]);

  function name(id: number, card: Card | 'skipped'): void {
    survey.name(id, card);
    setSpecimens(survey.specimens);
  }

  return { specimens, photos, outlines, name };
}
