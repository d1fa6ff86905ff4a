// Any member can add a host, which must not become a way to knock at the server's other ports.
import type { LookupAddress } from 'node:dns';
import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const SSH_PORT = 22;
const LOOPBACK = ['127.0.0.0/8', '::1'];
const NAMED: Record<string, string[]> = {
  loopback: LOOPBACK,
  uniquelocal: ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'],
};
/** Unspecified, link-local and multicast addresses: no lab's machine has one, but a cloud's own services do. */
const NO_MACHINE = ['0.0.0.0/8', '169.254.0.0/16', '224.0.0.0/3', '::', 'fe80::/10', 'ff00::/8'];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

function isIn(networks: string[], address: string): boolean {
  const list = new BlockList();
  for (const network of networks.flatMap((name) => NAMED[name] ?? name)) {
    const [base, bits] = network.split('/') as [string, string?];
    if (bits) list.addSubnet(base, Number(bits), familyOf(base));
    else list.addAddress(base, familyOf(base));
  }
  return list.check(address, familyOf(address));
}

/** `networks` is ASTROLABE_SSH_NETWORKS. Where that is set, it alone decides. */
export function mayConnect(networks: string[], { address }: Pick<LookupAddress, 'address'>, port: number): boolean {
  if (networks.length > 0) return isIn(networks, address);
  const own = Object.values(networkInterfaces()).flatMap((found = []) => found.map((one) => one.address));
  return isIn([...LOOPBACK, ...own], address) ? port === SSH_PORT : !isIn(NO_MACHINE, address);
}
