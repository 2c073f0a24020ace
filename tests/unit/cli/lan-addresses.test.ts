import { describe, expect, it } from 'vitest';
import { lanAddresses } from '../../../lib/cli/lan-addresses';

const REAL = '7c:b2:7d:7d:d5:8e';
const at = (address: string, mac = REAL, internal = false) => [
  { address, mac, family: 'IPv4', internal },
];

describe('lanAddresses', () => {
  it('puts the likeliest Wi-Fi address first', () => {
    const adapters = {
      lo: at('127.0.0.1', '00:00:00:00:00:00', true),
      docker0: at('172.17.0.1'),
      eth0: at('10.0.0.5'),
      wlan0: at('192.168.1.7'),
    };
    expect(lanAddresses(adapters)).toEqual(['192.168.1.7', '10.0.0.5', '172.17.0.1']);
  });

  it.each([
    ['vEthernet (WSL (Hyper-V firewall))', '00:15:5d:13:fa:39'],
    ['vEthernet (Default Switch)', '00:15:5d:01:02:03'],
    ['VMware Network Adapter VMnet8', '00:50:56:c0:00:08'],
    ['VirtualBox Host-Only Network', '0a:00:27:00:00:0c'],
    ['Ethernet 2', '0a:00:27:00:00:0c'],
    ['LAN-Verbindung* 10', REAL],
    ['ZeroTier One [8056c2e21c000001]', REAL],
    ['Connexion au réseau local', '00:ff:4b:10:22:a1'],
    ['Work', '00:00:00:00:00:00'],
  ])('on Windows, puts the real network before %s', (name, mac) => {
    for (const real of ['Wi-Fi', 'WLAN', 'Ethernet', 'vEthernet (External)']) {
      const adapters = { [name]: at('192.168.56.1', mac), [real]: at('10.0.0.5') };
      expect(lanAddresses(adapters)).toEqual(['10.0.0.5', '192.168.56.1']);
    }
  });

  it('inside a virtual machine, puts its one way out first', () => {
    const adapters = { docker0: at('172.17.0.1'), eth0: at('10.0.0.5', '00:15:5d:13:fa:39') };
    expect(lanAddresses(adapters)[0]).toBe('10.0.0.5');
  });
});
