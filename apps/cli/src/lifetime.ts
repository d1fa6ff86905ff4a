/** What a supervised process tells `astrolabe start` once it serves. */
export interface Ready {
  /** Lines for the person at the terminal. */
  greeting?: string;
}

/**
 * Aborts on Ctrl-C, on SIGTERM, when the terminal closes or when the supervisor is gone. Repeats change nothing: one
 * Ctrl-C arrives from the terminal, from pnpm and from the supervisor.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => controller.abort());
  if (process.send && !process.connected) controller.abort();
  // A closed terminal or pipe must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return controller.signal;
}

export function stopped(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())));
}
