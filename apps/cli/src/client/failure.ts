import { StartupError } from '#config/startup-error';
import { ApiError } from '#contract/errors';
import { EXIT } from './exit-codes.ts';
import { note } from './output.ts';

function explain(error: unknown): { code: string; message: string; details?: unknown } {
  if (error instanceof ApiError) return error;
  const { message, cause, syscall, code } = error as NodeJS.ErrnoException;
  if (error instanceof StartupError || syscall) return { code: code ?? 'COMMAND_FAILED', message };
  if (error instanceof TypeError && cause) return { code: 'SERVER_UNAVAILABLE', message: 'The connection broke off.' };
  throw error;
}

/** Says in a line what the user can put right. Anything else is a fault of ours, and keeps its stack. */
export function fail(error: unknown, as_json: boolean): void {
  const { code, message, details } = explain(error);
  note(as_json ? JSON.stringify({ code, message, details }) : message);
  process.exitCode = EXIT.failed;
}
