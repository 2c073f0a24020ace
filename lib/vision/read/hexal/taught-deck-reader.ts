import { sigmoid } from '../../chances';
import { startHexalNetwork } from '../../runtime/backend';
import type { ModelFiles, Networks } from '../../runtime/networks';
import type { TaughtPicture } from '../../teach/hexal/taught-deck';
import { witnessesFor, type Witnesses } from '../../teach/hexal/witnesses';
import { BACK, describeLook, OTHER_DESIGN, PRINTED, STANDARD } from './description';
import { evidenceOf } from './evidence';
import { HexalReader, judgedAsPrinted, ODDS_OF_DECK_IN_USE, type Judged } from './reader';

/** A taught deck can be misread the same way in every frame, so no reading of it is beyond doubt. */
const SUREST_TAUGHT = 0.99;

/** Outlines a card of any design, and names it by the pictures that were taught. */
export class TaughtDeckReader extends HexalReader {
  private witnesses: Witnesses | null = null;

  /** Reads the deck of these pictures from now on, or the printed deck if there are none. */
  async teach(pictures: readonly TaughtPicture[]): Promise<void> {
    this.witnesses = pictures.length > 0 ? await witnessesFor(this.network, pictures) : null;
    this.surest = this.witnesses ? SUREST_TAUGHT : 1;
  }

  protected async judge(look: Float32Array): Promise<Judged> {
    const { witnesses } = this;
    const description = await describeLook(this.network, look, witnesses?.balance);
    if (!witnesses) return judgedAsPrinted(description);

    const { values, fit, kinship, framing } = witnesses.read(look, description);
    const kind = [...description.kind];
    kind[OTHER_DESIGN] += kinship;
    kind[STANDARD] -= witnesses.resemblance;
    const unknown = Math.max(kind[PRINTED], kind[STANDARD]) - ODDS_OF_DECK_IN_USE;
    const evidence = evidenceOf([kind[OTHER_DESIGN], kind[BACK], unknown], values);
    const [framed] = description.framing;
    return {
      kind,
      framing: sigmoid(framed),
      seen: { framing: sigmoid(framed + framing), fit, evidence },
    };
  }
}

/** It has a locator of its own: one that knows so many designs takes clutter for a standard card. */
export async function startTaughtDeckReader(
  files: ModelFiles,
  networks: Networks,
): Promise<TaughtDeckReader> {
  const locator = await startHexalNetwork(files, networks, 'hexal-locator');
  const network = await startHexalNetwork(files, networks, 'hexal');
  return new TaughtDeckReader({ ...networks, locator }, network);
}
