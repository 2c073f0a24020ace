const TROUBLES = {
  'camera-denied': [
    'The camera is blocked',
    'Allow the camera for this page, from the icon beside the address, and try again.',
  ],
  'camera-system': [
    'This device keeps the camera from the browser',
    'Allow this browser to use the camera in the device’s own privacy settings, and try again. The browser may need restarting.',
  ],
  'camera-missing': [
    'No camera was found',
    'Plug one in and it will start by itself, or open this page on a device that has one.',
  ],
  'camera-busy': [
    'The camera is busy',
    'Another app or tab is using it. Close that one and try again.',
  ],
  'camera-unplugged': [
    'The camera was unplugged',
    'Plug it back in, close any app that has taken it, or choose another. The game so far is kept.',
  ],
  'camera-insecure': [
    'This address may not use the camera',
    'Browsers open the camera only on localhost or over HTTPS. For a phone, start the app with "speed-referee --lan" and scan its code.',
  ],
  'not-a-video': [
    'That file is not an MP4, MOV, WebM or MKV video',
    'Choose one of those. Convert another kind, such as AVI, or referee it with the "speed-referee video" command.',
  ],
  'video-codec': [
    'This browser cannot play that video',
    'Convert it to H.264 or VP9, or referee it with the "speed-referee video" command.',
  ],
  'video-decoder': [
    'This browser lacks a video decoder',
    'Open this page in an up-to-date Chrome or Safari, or in Firefox on a computer. A game before the camera needs no decoder.',
  ],
  'video-damaged': [
    'The video is damaged',
    'It could not be read to its end. Calls made up to here are kept.',
  ],
  'video-missing': ['The video could not be fetched', 'Check the connection and try again.'],
  model: ['The card reader could not be loaded', 'If the connection dropped, try again.'],
  reader: ['The card reader stopped', 'Try again. The game so far is kept.'],
} as const;

export type TroubleKind = keyof typeof TROUBLES;

/** Something that stops the referee seeing. The message is the cause, in the players' words. */
export class Trouble extends Error {
  readonly wayOut: string;

  /** `detail` names the file, or quotes what the browser said. */
  constructor(
    readonly kind: TroubleKind,
    readonly detail = '',
  ) {
    super(TROUBLES[kind][0]);
    this.wayOut = TROUBLES[kind][1];
  }

  static from(error: unknown, otherwise: TroubleKind): Trouble {
    if (error instanceof Trouble) return error;
    return new Trouble(otherwise, error instanceof Error ? error.message : '');
  }
}
