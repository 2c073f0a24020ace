import { toBase64 } from '@exodus/bytes/base64.js';
import type { Broadcast } from '../../pairing/broadcast';
import type { Here } from '../../pairing/commands';
import type { TableView } from '../../pipeline/table-view';
import type { Picture } from '../../vision/image/picture';
import type { Frame } from '../capture/feed';
import { toImageData } from '../capture/frame-grabber';
import { isAiming, shownPicture, shownSpots, type Crop } from '../capture/shown-picture';
import type { LiveMatch } from '../session/live-match';

const GLIMPSE_MS = 200;
const LONGEST_SIDE = 640;

/** The part of the picture that has stacks in it. */
function stacksIn({ width, height }: Picture, view: TableView | null): Crop | undefined {
  const spots = shownSpots(view);
  const [[x, right], [y, bottom]] = (['x', 'y'] as const).map((axis) => [
    Math.max(0, Math.floor(Math.min(...spots.map(({ centre, radius }) => centre[axis] - radius)))),
    Math.ceil(Math.max(...spots.map(({ centre, radius }) => centre[axis] + radius))),
  ]);
  const crop = { x, y, width: Math.min(right, width) - x, height: Math.min(bottom, height) - y };
  return crop.width > 0 && crop.height > 0 ? crop : undefined;
}

async function jpegOf(picture: Picture): Promise<string> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const image = await createImageBitmap(toImageData(picture));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0, width, height);
  image.close();
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.7 });
  return toBase64(new Uint8Array(await jpeg.arrayBuffer()));
}

/** Sends the picture to the remotes that ask for it, made once for all of them. Returns what stops it. */
export function sendGlimpses(
  { lookout, state, view }: LiveMatch,
  broadcast: Broadcast,
): () => void {
  const dueAt = new Map<Here['picture'], number>();

  function send(wanted: Here['picture'], { picture, t }: Frame, seen: TableView | null): void {
    if (t < (dueAt.get(wanted) ?? -Infinity) || !broadcast.wants(wanted)) return;
    dueAt.set(wanted, Infinity);
    const whole = wanted === 'aiming' || isAiming(state.get().sheet, seen);
    const aim = whole ? { width: picture.width, height: picture.height, view: seen } : null;
    jpegOf(shownPicture(picture, seen, whole, whole ? undefined : stacksIn(picture, seen)))
      .then((jpeg) => broadcast.glimpse(wanted, { t, jpeg, aim }))
      // The next one will do as well.
      .catch(() => {})
      .finally(() => dueAt.set(wanted, t + GLIMPSE_MS));
  }

  const stops = [
    // Only a frame that has been read says where its own stacks are.
    lookout.sights.subscribe((sight) => send('shown', sight.frame, sight.view)),
    lookout.viewfinder.frames.subscribe((frame) => send('aiming', frame, view.get())),
  ];
  return () => stops.forEach((stop) => stop());
}
