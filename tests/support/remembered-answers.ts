import { createHash } from 'node:crypto';
import type { Networks } from '../../lib/vision/runtime/networks';

/** Makes each network work out its answer to the same pixels only once, for tests that share frames. */
export function rememberingAnswers(networks: Networks) {
  for (const network of Object.values(networks)) {
    const run = network.run.bind(network);
    const answers = new Map<string, Float32Array[]>();
    network.run = async (patch, outputs) => {
      const asked = `${patch.width} ${patch.height} ${outputs}`;
      const key = createHash('sha1').update(asked).update(patch.values).digest('hex');
      if (!answers.has(key)) answers.set(key, await run(patch, outputs));
      return answers.get(key)!.map((answer) => answer.slice());
    };
  }
  return networks;
}
