import type { Command } from './commands.ts';
import type { Transport } from './runner.ts';

/** All that differs between an SSH host and the sandbox. */
export interface Site {
  transport: Transport;
  /** Holds one folder for each workspace. */
  folder: string;
  setup_line: string;
  /** Null allows all. */
  allowed_gpus: number[] | null;
  limits: { memory_mb: number; seconds: number; spare_disk_mb: number } | null;
  /** The command as it may run in the workspace at `root`. Throws if nothing may start here now. */
  confine(command: Command, root: string): Command;
}
