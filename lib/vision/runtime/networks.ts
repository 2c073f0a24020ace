import * as tf from '@tensorflow/tfjs';
import { Graph } from './graph';
import { ModelError } from './model-error';
import type { Patch } from '../image/sampling';

export { ModelError };

/** Fetches a file by its path inside `models/`. */
export type ModelFiles = (path: string) => Promise<ArrayBuffer>;

export const NETWORK_NAMES = ['finder', 'locator', 'reader', 'sorter'] as const;
export type NetworkName = (typeof NETWORK_NAMES)[number];

/** Hexal Speed loads the first two for a taught deck, or the last two for the printed deck. */
export type HexalNetworkName = 'hexal' | 'hexal-locator' | 'own-deck' | 'own-deck-locator';

/** What PyTorch answered, at `places` of its output, to a fixed pattern of this size. */
export interface KnownAnswer {
  height: number;
  width: number;
  channels: number;
  places: number[];
  values: number[];
}

interface Metadata {
  knownAnswer: KnownAnswer;
  /** Scales a reader's logits so that confidence matches accuracy. */
  sharpness?: number;
}

export class Network {
  /** Runs so far and the time they took, for the benchmark. */
  readonly spent = { runs: 0, ms: 0 };
  /** Called after every run; resolves true if the backend was replaced and the run is void. */
  recover: () => Promise<boolean> = () => Promise.resolve(false);

  constructor(private graph: Graph) {}

  get metadata(): Metadata {
    return this.graph.metadata as Metadata;
  }

  /** A patch may hold several pictures of its size, one after another. */
  async run(patch: Patch, outputs = ['answer']): Promise<Float32Array[]> {
    const started = performance.now();
    const [outcome] = await Promise.allSettled([this.execute(patch, outputs)]);
    this.spent.runs++;
    this.spent.ms += performance.now() - started;
    if (await this.recover()) return this.execute(patch, outputs);
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  /** Takes over another's weights, for when a lost WebGL context has wiped these. */
  replaceWith(other: Network): void {
    this.graph = other.graph;
  }

  dispose(): void {
    this.graph.dispose();
  }

  private async execute(
    { width, height, channels = 3, values }: Patch,
    outputs: string[],
  ): Promise<Float32Array[]> {
    const answers = tf.tidy(() => {
      const input = tf.tensor4d(values, [
        values.length / (width * height * channels),
        height,
        width,
        channels,
      ]);
      return this.graph.run(input, outputs);
    });
    try {
      return await Promise.all(answers.map((answer) => answer.data<'float32'>()));
    } finally {
      tf.dispose(answers);
    }
  }
}

export type Networks = Record<NetworkName, Network>;

export async function loadNetwork(
  files: ModelFiles,
  name: NetworkName | HexalNetworkName,
): Promise<Network> {
  try {
    const [text, weights] = await Promise.all([
      files(`${name}/model.json`),
      files(`${name}/weights.bin`),
    ]);
    const json = JSON.parse(new TextDecoder().decode(text)) as tf.io.ModelJSON;
    return new Network(new Graph(json, weights));
  } catch (cause) {
    throw new ModelError(
      `The card model (models/${name}) is missing or damaged. Reload the page, or install the app again.`,
      { cause },
    );
  }
}

/** Loads the weights onto the current backend. */
export async function loadNetworks(files: ModelFiles): Promise<Networks> {
  const [finder, locator, reader, sorter] = await Promise.all(
    NETWORK_NAMES.map((name) => loadNetwork(files, name)),
  );
  return { finder, locator, reader, sorter };
}

/** How many tensors are alive, for finding leaks. */
export const tensorsAlive = (): number => tf.memory().numTensors;
