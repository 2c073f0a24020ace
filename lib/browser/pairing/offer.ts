import { parsed, REFUSALS, RELAY_LIMITS, type Offer, type ToOfferer } from '../../pairing/protocol';
import { newCode } from '../../pairing/secrets';
import { channelName, relayAddress, type Way } from './wires';

export type Offering =
  /** With no relay there is only a code, for another window. */
  | ({ type: 'offer'; code: string } & Partial<Offer>)
  | { type: 'refused'; words: string }
  | { type: 'paired'; pass: string; way: Way };

/** Offers a code, once, to the relay and to this browser's other windows. Returns what withdraws it. */
export function offerCode(tell: (offering: Offering) => void): () => void {
  const socket = new WebSocket(relayAddress({ offer: '' }));
  const channels: BroadcastChannel[] = [];
  let release = () => {};
  const withdrawn = new Promise<void>((resolve) => (release = resolve));
  const expiry = setTimeout(
    () => end({ type: 'refused', words: REFUSALS.expired[1] }),
    RELAY_LIMITS.codeMs,
  );

  function withdraw(): void {
    clearTimeout(expiry);
    socket.onmessage = socket.onclose = null;
    socket.close();
    channels.forEach((channel) => channel.close());
    release();
  }
  function end(offering: Offering): void {
    withdraw();
    tell(offering);
  }
  function show(offer: Offering & { type: 'offer' }): void {
    for (const secret of [offer.code, offer.ticket ?? []].flat()) {
      const channel = new BroadcastChannel(channelName(secret));
      channel.onmessage = ({ data }) => end({ type: 'paired', pass: data, way: 'window' });
      channels.push(channel);
      navigator.locks?.request(channel.name, () => withdrawn).catch(() => {});
    }
    tell(offer);
  }

  socket.onmessage = ({ data }) => {
    const message = parsed(data) as ToOfferer;
    if (message.type === 'offer') show(message);
    else end({ ...message, way: 'relay' });
  };
  socket.onclose = ({ code, reason }) => {
    if (code >= 4000) end({ type: 'refused', words: reason });
    else if (channels.length > 0) end({ type: 'refused', words: 'The server has stopped.' });
    else show({ type: 'offer', code: newCode() });
  };
  return withdraw;
}
