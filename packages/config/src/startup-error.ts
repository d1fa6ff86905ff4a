/** A problem that the operator can fix. The command line prints its message alone, without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}
