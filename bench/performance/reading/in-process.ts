// Bundled by in-node.ts.
import { nodeNetworks } from '../../../lib/cli/node-networks';
import { decodeVideo } from '../../../lib/cli/video-file';
import type { Backend } from '../../../lib/vision/runtime/backend';
import { costsOf, type Costs } from './costs';

export const measure = async (video: string, backend: Backend): Promise<Costs> =>
  costsOf(await nodeNetworks([backend]), decodeVideo(video));
