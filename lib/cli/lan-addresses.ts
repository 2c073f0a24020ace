import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** Adapters that no phone is on: containers, virtual machines and tunnels. */
const VIRTUAL_NAMES = [
  /^(docker|br-|bridge|veth(?!ernet)|virbr|vmnet|vboxnet|u?tun|tailscale|wg)/i,
  // Windows. Any other vEthernet may be Hyper-V's switch on the real network; a star marks a hotspot.
  /^vEthernet \((WSL|Default Switch|Docker|nat\))|VMware|VirtualBox|ZeroTier|VPN|\*/i,
];
/**
 * Windows translates names, and calls VirtualBox's adapter "Ethernet 2". These prefixes are
 * VirtualBox's, VMware's, Hyper-V's and TAP's, and a tunnel has no hardware address.
 */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:ff|00:00:00)/;

function rankOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  if (address.startsWith('169.254.')) return 4;
  if (VIRTUAL_NAMES.some((virtual) => virtual.test(name))) return 3;
  // Inside a virtual machine, the only way out may have such an address.
  if (VIRTUAL_MAC.test(mac)) return 2;
  return address.startsWith('192.168.') ? 0 : 1;
}

/** This computer's addresses, the likeliest to be on the home Wi-Fi first. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((found) => ({ address: found.address, rank: rankOf(name, found) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
