import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { StartupError } from '#config';

/** Checks that the address can be listened on, and returns its port: a free one for port 0. `prefix` begins the variables' names. */
export async function availablePort(host: string, port: number, prefix = ''): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new StartupError(
      cause.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or set ${prefix}PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${cause.code}). Check ${prefix}HOST and ${prefix}PORT.`,
      { cause },
    );
  });
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}
