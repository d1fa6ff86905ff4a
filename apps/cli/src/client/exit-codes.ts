/** For each outcome of a task, and for a command that `failed` or was `interrupted` itself. */
export const EXIT = { active: 0, done: 0, failed: 1, partial: 2, waiting: 3, stopped: 4, interrupted: 130 };

export const EXIT_HELP = `
Exit codes:
  0  done
  1  the command itself failed
  2  done in part
  3  waiting for a person
  4  failed or cancelled`;
