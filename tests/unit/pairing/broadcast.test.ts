import { expect, test } from 'vitest';
import { broadcastTable, commandAfter, mirrorOf } from './table';

function screenAt({ broadcast }, role = 'remote', id = role) {
  const heard = [];
  let say;
  broadcast.open(id, role, (ears) => {
    say = ears.hear;
    return { send: (text) => heard.push(JSON.parse(text)), busy: () => false, close() {} };
  });
  say({ type: 'present', screens: 1 });
  say({ type: 'joined' });
  return {
    heard,
    say,
    here: (wants) => say({ type: 'here', screen: id, speaks: false, picture: 'none', ...wants }),
    correcting: (correction) => commandAfter(heard, { type: 'correct', correction }),
    all: (wanted) => heard.filter(({ type }) => type === wanted),
    problem: () => heard.findLast(({ type }) => type === 'answer').problem,
  };
}

const missed = (card, seat = 0) => ({ type: 'insert', before: null, pile: 0, card, seat });
const SAM_WON = { type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } };

test('a screen holds the camera’s logs, from one match to the next, and is sent only what is new', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  for (const step of [() => table.correct(missed('6H')), () => table.correct(SAM_WON)]) {
    const entries = step();
    expect(screen.all('change').at(-1).entries).toEqual(entries);
    expect(mirrorOf(screen.heard).shown.logs).toEqual(table.session.standing().logs);
  }
  table.deal();
  const { logs } = table.session.standing();
  expect(mirrorOf(screen.heard).shown).toMatchObject({ match: 1, logs, names: table.names });
});

test('a screen that has missed a change shows nothing newer until it has the whole match', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  table.correct(missed('6H'));
  screen.heard.pop();
  table.correct(missed('7H'));
  expect(mirrorOf(screen.heard)).toBeNull();
  screen.say({ type: 'joined' });
  expect(mirrorOf(screen.heard).shown.logs).toEqual(table.session.standing().logs);
});

test('a command that comes twice, or is given twice, is obeyed once', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  const [first, second] = [0, 1].map(() => screen.correcting(missed('6H')));
  screen.say(first);
  screen.say(first);
  expect(screen.problem()).toBeNull();
  screen.say(second);
  expect(screen.problem()).toMatch(/has changed/);
  expect(table.obeyed).toEqual([{ type: 'correct', correction: missed('6H') }]);
});

test('a command that is late, or about a changed call or an earlier game, is refused', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  const [{ id }] = table.correct(missed('6H'));
  const overrule = () => screen.correcting({ type: 'overrule', call: id, note: '' });

  const changed = overrule();
  table.correct({ type: 'card', call: id, card: '9H' });
  screen.say(changed);
  expect(screen.problem()).toMatch(/has changed/);

  const late = overrule();
  for (let beats = 0; beats < 5; beats++) table.broadcast.beat();
  screen.say(late);
  expect(screen.problem()).toMatch(/too late/);

  const earlier = overrule();
  table.correct(SAM_WON);
  table.deal();
  screen.say(earlier);
  expect(screen.problem()).toMatch(/Another game/);
  expect(table.obeyed).toEqual([]);
});

test('play may go on under a correction to one call, but not under a result', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  const [{ id }] = table.correct(missed('6H'));
  const [seat, result] = [{ type: 'seat', call: id, seat: 1 }, SAM_WON].map(screen.correcting);
  expect(table.lay('KD', 1, 1)).toMatchObject([{ type: 'play' }]);
  screen.say(result);
  screen.say(seat);
  expect(screen.all('answer').map(({ problem }) => problem === null)).toEqual([false, true]);
});

test('nonsense is ignored, and a correction that can’t be made is answered with why', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  for (const junk of [null, 7, { type: 'command' }, screen.correcting(missed('11Z'))])
    screen.say(junk);
  screen.say(screen.correcting({ type: 'strike', call: 99 }));
  expect(screen.all('answer')).toMatchObject([{ problem: 'There is no call 99 in this game.' }]);
  expect(table.obeyed).toEqual([]);
});

test('a view-only screen is not obeyed, sent a picture or made the speaker, whatever it asks', () => {
  const table = broadcastTable();
  const [view, remote, other] = [['view'], ['remote'], ['remote', 'other']].map((who) =>
    screenAt(table, ...who),
  );
  view.say(view.correcting(SAM_WON));
  view.here({ speaks: true, picture: 'aiming' });
  remote.here({ picture: 'aiming' });
  other.here({ picture: 'shown' });
  table.broadcast.glimpse('aiming', { t: 0, jpeg: 'room', aim: {} });
  expect([view, remote, other].map(({ all }) => all('glimpse').length)).toEqual([0, 1, 0]);
  expect([table.obeyed, table.broadcast.isSpokenFor]).toEqual([[], false]);
});

test('one screen speaks, and the camera again when that has fallen silent', () => {
  const table = broadcastTable();
  const screens = ['a', 'b'].map((id) => screenAt(table, 'remote', id));
  for (const screen of [...screens, screens[0]]) screen.here({ speaks: true });
  table.broadcast.sound('Foul');
  expect(screens.map(({ all }) => all('sound').length)).toEqual([0, 1]);
  for (let beats = 0; beats < 4; beats++) table.broadcast.beat();
  expect(table.broadcast.isSpokenFor).toBe(false);
});

test('a crowd of arrivals costs the camera a few catch-ups, and the last is not forgotten', () => {
  const table = broadcastTable();
  const screen = screenAt(table);
  for (let joins = 0; joins < 100; joins++) screen.say({ type: 'joined' });
  expect(screen.all('change')).toHaveLength(8);
  table.broadcast.beat();
  expect(screen.all('change')).toHaveLength(9);
});
