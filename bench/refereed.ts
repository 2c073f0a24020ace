import { nodeReaders } from '../lib/cli/node-networks';
import { watchVideo, type WatchOptions } from '../lib/cli/video';
import type { Rules } from '../lib/games/house-rules';
import { gameOf } from '../lib/games/rules';
import { houseRules } from '../lib/games/speed/house-rules';
import { CameraReferee } from '../lib/session/camera-referee';
import { tableOf } from '../lib/session/table';

/** The referee of a video, once it has seen all of it. */
export async function refereed(
  file: string,
  { rules = houseRules(), ...options }: WatchOptions & { rules?: Rules } = {},
): Promise<CameraReferee> {
  const table = tableOf({ game: gameOf(rules).id, rules });
  const referee = await CameraReferee.start(await nodeReaders(), table);
  for await (const call of watchVideo(file, referee, options)) void call;
  return referee;
}
