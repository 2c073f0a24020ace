import type { Backend } from '../../../lib/vision/runtime/backend';
import { bundled } from './bundled';
import type { Costs } from './costs';

export async function costsInNode(video: string, backend: Backend): Promise<Costs> {
  const { measure } = await bundled<typeof import('./in-process')>('in-process');
  return measure(video, backend);
}
