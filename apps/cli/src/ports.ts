import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { StartupError } from '#config';

/** Checks that the address can be listened on, and returns its port: a free one for port 0. */
export async function availablePort(host: string, port: number): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new StartupError(
      cause.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (${cause.code}). Check HOST and PORT.`,
      { cause },
    );
  });
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}
