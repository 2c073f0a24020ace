import { Broadcast } from '@/lib/pairing/broadcast';
import { seenIn } from '@/lib/pairing/commands';
import { mirrored } from '@/lib/pairing/mirror';
import { liveCalls } from '@/lib/session/live-calls';
import { scriptedTable } from '../browser/table-script';

const names = ['Sam', '<b>Ada</b>'];

/** A dealt table that is being broadcast, and that obeys corrections. */
export function broadcastTable() {
  const { keeper: session, deal, lay } = scriptedTable();
  const shown = () => {
    const { sheet, ...standing } = session.standing();
    return { ...standing, names };
  };
  const obeyed = [];
  const broadcast = new Broadcast(shown(), {
    obey(command) {
      if (command.type === 'correct') publish(session.correct(command.correction).entries);
      obeyed.push(command);
    },
    noticed() {},
  });
  function publish(entries) {
    broadcast.show(shown());
    broadcast.tell(liveCalls({ entries, standing: session.standing() }, names));
    return entries;
  }
  deal();
  publish(session.standing().logs.flat());
  return {
    broadcast,
    obeyed,
    names,
    session,
    lay: (...card) => publish(lay(...card)),
    correct: (correction) => publish(session.correct(correction).entries),
    deal: () => (deal(), publish(session.standing().logs.at(-1))),
  };
}

/** What a screen holds after hearing these. */
export const mirrorOf = (heard) =>
  heard.filter(({ type }) => type === 'change').reduce(mirrored, null);

let commands = 0;
export function commandAfter(heard, command) {
  const { shown, sitting } = mirrorOf(heard);
  const { beat } = heard.findLast((message) => 'beat' in message);
  return { type: 'command', id: `${commands++}`, seen: seenIn(shown, sitting, beat), command };
}
