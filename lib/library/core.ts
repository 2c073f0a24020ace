// speed-referee/core: it needs neither Node nor the DOM.
import type { Correction } from '../log/log';
import type { Report } from '../log/report';
import type { Match } from '../matches/match';
import { CameraReferee } from '../session/camera-referee';
import type { LiveCall } from '../session/live-calls';
import { Readers } from '../session/readers';
import { tableOf, type TableOptions } from '../session/table';
import type { Picture } from '../vision/image/picture';
import { startNetworks } from '../vision/runtime/backend';

export { MatchFileError } from '../matches/file-error';
export { readMatch } from '../matches/read-match';
export { matchJson } from '../matches/write-match';
export type { Correction, LiveCall, Match, Picture, Report, TableOptions };

export interface Referee {
  /** Takes a frame with its capture time in milliseconds. Await it before giving the next. */
  watch(picture: Picture, t: number): Promise<LiveCall[]>;
  /** Corrects the current game. Throws a `RangeError`, and changes nothing, if that makes no sense. */
  correct(correction: Correction): LiveCall[];
  /** The document of `video --json`, so far. */
  report(): Report;
  matches(): Promise<Match[]>;
}

export interface ModelSource {
  /** Gives a file by its path in the package's `models` folder. */
  files(path: string): Promise<ArrayBuffer>;
  /** The URL or path, ending in a slash, of the `.wasm` files of `@tensorflow/tfjs-backend-wasm`. */
  wasmFolder: string;
}

export interface Models {
  createReferee(options?: TableOptions): Promise<Referee>;
}

function checkFrame({ width, height, data }: Picture, t: number): void {
  if (!(width > 0 && data.length === 4 * width * height))
    throw new RangeError(`A frame is RGBA, but ${width} by ${height} has ${data.length} bytes.`);
  if (!Number.isFinite(t)) throw new RangeError(`A frame needs its time, not ${t}.`);
}

/** Load them once: any number of referees share them. */
export async function loadModels({ files, wasmFolder }: ModelSource): Promise<Models> {
  const { networks } = await startNetworks({ files, wasmFolder, backends: ['wasm', 'cpu'] });
  const readers = new Readers(networks, files);
  return {
    async createReferee(options = {}) {
      const referee = await CameraReferee.start(readers, tableOf(options));
      let busy = false;
      return {
        async watch(picture, t) {
          checkFrame(picture, t);
          if (busy) throw new Error('The last frame is still being watched: await it first.');
          busy = true;
          return referee.watch(picture, t).finally(() => (busy = false));
        },
        correct: (correction) => referee.correct(correction),
        report: () => referee.report(),
        matches: () => referee.matches(),
      };
    },
  };
}
