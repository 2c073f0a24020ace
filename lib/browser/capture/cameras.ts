export interface Camera {
  deviceId: string;
  name: string;
}

async function listCameras(): Promise<Camera[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices
    .filter(({ kind }) => kind === 'videoinput')
    .map(({ deviceId, label }, i) => ({ deviceId, name: label || `Camera ${i + 1}` }));
}

/**
 * Reports the cameras now, and whenever one comes or goes, until the returned function is called.
 * They have names only once the player has allowed one.
 */
export function watchCameras(listener: (cameras: Camera[]) => void): () => void {
  if (!navigator.mediaDevices) return () => {};
  const report = () => void listCameras().then(listener, () => listener([]));
  navigator.mediaDevices.addEventListener('devicechange', report);
  report();
  return () => navigator.mediaDevices.removeEventListener('devicechange', report);
}
