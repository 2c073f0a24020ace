import * as tf from '@tensorflow/tfjs';
import { setThreadsCount, setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import type { MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl';
import { KNOWN_ANSWER_TOLERANCE, knownAnswerError } from './known-answer';
import {
  loadNetwork,
  loadNetworks,
  ModelError,
  NETWORK_NAMES,
  type HexalNetworkName,
  type ModelFiles,
  type Network,
  type Networks,
} from './networks';

export type Backend = 'webgl' | 'wasm' | 'cpu';

export interface StartOptions {
  files: ModelFiles;
  /** The URL or path, ending in a slash, of the folder that holds the `.wasm` files. */
  wasmFolder: string;
  backends: Backend[];
}

export interface StartedNetworks {
  networks: Networks;
  /** The backend in use now; it changes if WebGL is lost. */
  backend: Backend;
}

/** A backend that reads a pile this fast keeps up with any game, so no other is tried. */
const FAST_ENOUGH_MS = 35;
/** WASM starts at once, while WebGL compiles for seconds, and plain JavaScript is a last resort. */
const TRIAL_ORDER: Backend[] = ['wasm', 'webgl', 'cpu'];

const WRONG_ANSWERS =
  'The card model gave wrong answers to its self-test, so its files may be damaged. Reload the page, or install the app again.';

let wasmIsSetUp = false;

function setUpWasm(folder: string): void {
  if (wasmIsSetUp) return;
  wasmIsSetUp = true;
  setWasmPaths(folder);
  // The threaded build crashes once minified.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setThreadsCount(1);
}

/** The time of one pile reading, or infinity if any answer is wrong. */
async function trial(networks: Networks): Promise<number> {
  for (const name of NETWORK_NAMES) {
    if (!((await knownAnswerError(networks[name])) < KNOWN_ANSWER_TOLERANCE)) return Infinity;
  }
  const times: number[] = [];
  for (let round = 0; round < 2; round++) {
    const started = performance.now();
    for (const end of [networks.locator, networks.reader, networks.reader])
      await knownAnswerError(end);
    times.push(performance.now() - started);
  }
  return Math.min(...times);
}

/** WebGL with no graphics card behind it never beats WASM, and its trial can take a minute. */
function drawsInSoftware(): boolean {
  const { gl } = (tf.backend() as MathBackendWebGL).getGPGPUContext();
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|software|basic render/i.test(String(gl.getParameter(name)));
}

async function fastest(options: StartOptions): Promise<Backend> {
  let best: { backend: Backend; ms: number } | undefined;
  let started = false;
  for (const backend of TRIAL_ORDER.filter((name) => options.backends.includes(name))) {
    if (best && (best.ms <= FAST_ENOUGH_MS || backend === 'cpu')) break;
    if (!(await tf.setBackend(backend).catch(() => false))) continue;
    if (best && backend === 'webgl' && drawsInSoftware()) continue;
    started = true;
    const networks = await loadNetworks(options.files);
    const ms = await trial(networks).catch(() => Infinity);
    for (const name of NETWORK_NAMES) networks[name].dispose();
    if (ms < (best?.ms ?? Infinity)) best = { backend, ms };
  }
  if (best) return best.backend;
  throw new ModelError(
    started
      ? WRONG_ANSWERS
      : 'The card model needs WebAssembly or WebGL, and neither would start. Try an up-to-date browser.',
  );
}

/** TF.js would wait for ever on a lost context's fence. */
function passFencesWhenLost(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  if (!('clientWaitSync' in gl)) return;
  const wait = gl.clientWaitSync.bind(gl);
  gl.clientWaitSync = (...given) => (gl.isContextLost() ? gl.ALREADY_SIGNALED : wait(...given));
}

/** A lost context answers with zeros and no error, so it is asked after every run. */
function fallBackWhenLost(started: StartedNetworks, options: StartOptions): void {
  const { gl } = (tf.backend() as MathBackendWebGL).getGPGPUContext();
  passFencesWhenLost(gl);
  const recover = async (): Promise<boolean> => {
    if (started.backend !== 'webgl' || !gl.isContextLost()) return false;
    const fresh = await startNetworks({ ...options, backends: ['wasm', 'cpu'] });
    for (const name of NETWORK_NAMES) started.networks[name].replaceWith(fresh.networks[name]);
    started.backend = fresh.backend;
    return true;
  };
  for (const name of NETWORK_NAMES) started.networks[name].recover = recover;
}

/** Loads the networks on the best backend that gives the right answers. */
export async function startNetworks(options: StartOptions): Promise<StartedNetworks> {
  tf.enableProdMode();
  setUpWasm(options.wasmFolder);
  const backend = await fastest(options);
  await tf.setBackend(backend);
  const started = { networks: await loadNetworks(options.files), backend };
  if (backend === 'webgl') fallBackWhenLost(started, options);
  return started;
}

/** Loads one of Hexal's networks beside the others, and follows them if their backend is lost. */
export async function startHexalNetwork(
  files: ModelFiles,
  networks: Networks,
  name: HexalNetworkName,
): Promise<Network> {
  const network = await loadNetwork(files, name);
  let backend = tf.getBackend();
  network.recover = async () => {
    await networks.locator.recover();
    if (tf.getBackend() === backend) return false;
    backend = tf.getBackend();
    network.replaceWith(await loadNetwork(files, name));
    return true;
  };
  if ((await knownAnswerError(network)) < KNOWN_ANSWER_TOLERANCE) return network;
  network.dispose();
  throw new ModelError(WRONG_ANSWERS);
}
