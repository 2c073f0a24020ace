import { describe, expect, it } from 'vitest';
import { HIDDEN_GREY, isAiming, shownPicture } from '../../../lib/browser/capture/shown-picture';
import { nearlyOut, opened, speedTable } from '../referee/table';

const [width, height] = [200, 120];
/** Each pixel holds its own place. */
const data = Uint8ClampedArray.from(
  { length: width * height * 4 },
  (_, i) => [(i >> 2) % width, Math.floor(i / 4 / width), 255, 255][i % 4],
);
const frame = { width, height, data };
const stack = (role, x, y) => ({ role, index: 0, centre: { x, y }, size: 30, outline: null });
const stacks = [stack('side', 5, 60), stack('centre', 100, 60), stack('draw', 160, 20)];
const view = { state: 'watching', stacks, seats: [], advice: [] };

const at = (picture, x, y) => [...picture.data.slice((y * picture.width + x) * 4).slice(0, 3)];
const isBlank = (picture) => picture.data.every((byte, i) => i % 4 === 3 || byte === HIDDEN_GREY);
const GREY = [HIDDEN_GREY, HIDDEN_GREY, HIDDEN_GREY];

describe('the picture that may be shown', () => {
  it('holds whole cards on the piles, and no draw pile or hand', () => {
    const shown = shownPicture(frame, view);
    expect(at(shown, 110, 75)).toEqual([110, 75, 255]);
    expect(at(shown, 0, 60)).toEqual([0, 60, 255]);
    expect([at(shown, 160, 20), at(shown, 100, 85), at(shown, 199, 59)]).toEqual([
      GREY,
      GREY,
      GREY,
    ]);
  });

  it('can be cropped', () => {
    const shown = shownPicture(frame, view, false, { x: 90, y: 50, width: 60, height: 20 });
    expect([at(shown, 0, 0), at(shown, 59, 0)]).toEqual([[90, 50, 255], GREY]);
  });

  it('is blank when the piles are not known', () => {
    const searching = { ...view, state: 'searching', stacks: [stack('unplaced', 100, 60)] };
    for (const unknown of [null, searching, { ...view, state: 'blind' }])
      expect(isBlank(shownPicture(frame, unknown))).toBe(true);
  });

  it('is whole while aiming, which is never during a game', () => {
    expect(shownPicture(frame, view, true).data.every((byte, i) => byte === data[i])).toBe(true);
    const searching = { ...view, state: 'searching' };
    expect(isAiming(speedTable().sheet, searching)).toBe(true);
    expect(isAiming(speedTable().sheet, view)).toBe(false);
    expect(isAiming(opened().sheet, searching)).toBe(false);
    expect(isAiming(opened().sheet, null)).toBe(false);
    expect(isAiming(nearlyOut().see('gathered').sheet, searching)).toBe(true);
  });
});
