import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from './support/real-time-camera';
import { watchForMishaps } from './support/site';
import { fixtureVideo, tableOf } from './support/table';

/** Browsers trust localhost even without HTTPS, so the tests know loopback by another name too. */
const NAME = 'table.test';
const args = [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`];

test.use({ viewport: { width: 390, height: 844 } });

test('serve --lan gives a phone its rear camera over HTTPS, awake and with sound', async ({
  cameraPage,
}, info) => {
  const command = ['dist/speed-referee.js', 'serve', '--lan', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, command, {
    env: { ...process.env, XDG_CONFIG_HOME: info.outputPath('config') },
  });
  try {
    let printed = '';
    for await (const line of createInterface(server.stdout)) {
      printed += `${line}\n`;
      if (line.includes('fingerprint')) break;
    }
    expect(printed).toMatch(/Scan this[^]*[█▀▄]{20}[^]*will warn once/);
    const home = /https:\S+/.exec(printed)![0].replace('127.0.0.1', NAME);

    const page = await cameraPage(fixtureVideo('foul'), {
      from: 3,
      to: 8,
      holdFirst: 1,
      holdLast: 8,
      args,
    });
    await page.addInitScript(() => {
      if (!isSecureContext) return;
      const asked = {};
      Object.assign(window, { asked });
      const note = (owner, method) => {
        const real = owner[method];
        owner[method] = function (...given) {
          asked[method] = given[0] ?? true;
          return real.apply(this, given);
        };
      };
      note(navigator.mediaDevices, 'getUserMedia');
      note(WakeLock.prototype, 'request');
      note(OscillatorNode.prototype, 'start');
    });
    // In a tab of its own: the warning loads late, and would interrupt the next navigation.
    const warned = await page.context().newPage();
    await expect(warned.goto(home)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
    await warned.close();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Security.setIgnoreCertificateErrors', { ignore: true });
    const mishaps = watchForMishaps(page.context(), home);
    await page.goto(`${home}/referee/`);

    const table = tableOf(page);
    await table.button('Start the camera').click();
    // This camera waits for nobody, so a busy machine may miss the nine's landing, but not the nine.
    await expect(table.top('left')).toHaveAccessibleName(/^nine of spades/);
    await expect
      .poll(() => page.evaluate('asked'))
      .toMatchObject({
        getUserMedia: { video: { facingMode: 'environment' } },
        request: 'screen',
        start: expect.any(Number),
      });
    expect(mishaps).toEqual([]);
  } finally {
    server.kill();
  }
});

test('on plain HTTP the page says why there is no camera', async ({ cameraPage, baseURL }) => {
  const page = await cameraPage('tests/fixtures/pictures/bare-table.jpg', { args, holdLast: 0.1 });
  const table = tableOf(page);
  await page.goto(`${baseURL!.replace('localhost', NAME)}/referee/`);
  await table.button('Start the camera').click();
  await expect(table.problem).toContainText(/may not use the camera.*HTTPS.*--lan/);
});
