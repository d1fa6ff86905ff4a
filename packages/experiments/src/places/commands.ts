// All that ever runs at a place. What varies reaches these templates through the environment.
import { readFileSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import type { JobCommand } from './workspace.ts';

export const pythonSource = memoize((name: 'runner' | 'probe' | 'install'): string =>
  readFileSync(new URL(`${name}.py`, new URL('./python/', import.meta.url)), 'utf8'),
);

export const SETUP_FAILED = 97;
export const SLURM_LOGIN_NODE = 98;

export const SLURM_REFUSAL =
  'This is a Slurm login node, which is shared and not meant for training. Use a machine that you may compute on directly.';

/** Slurm is here, but we are in no allocation, and the machine runs no Slurm jobs itself. */
const IS_LOGIN_NODE = `command -v sbatch >/dev/null && [ -z "$SLURM_JOB_ID" ] && ! grep -qsx slurmd /proc/[0-9]*/comm`;

/** The owner's line comes first, so that it can change neither the folder nor the GPUs. */
const PREPARE = `
export ASTROLABE_WORKSPACE="$PWD"
eval "$ASTROLABE_SETUP" || { echo "The host's set-up line failed." >&2; exit ${SETUP_FAILED}; }
if ${IS_LOGIN_NODE}; then echo '${SLURM_REFUSAL}' >&2; exit ${SLURM_LOGIN_NODE}; fi
cd "$ASTROLABE_WORKSPACE/$ASTROLABE_FOLDER" || exit
if [ -n "\${ASTROLABE_GPUS+set}" ]; then export CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES="$ASTROLABE_GPUS"; fi
export PYTHONUNBUFFERED=1 MPLBACKEND=Agg
unset ASTROLABE_SETUP`;

const ACTIVATE = `
export PATH="$ASTROLABE_WORKSPACE/.venv/bin:$PATH" TQDM_MININTERVAL=2
mkdir -p outputs "$ASTROLABE_WORKSPACE/shared"`;
/** Python would import from the folder that it starts in, where a file may be named like one of its modules. */
const SCRIPT = `exec python3 -c 'import sys; del sys.path[0]; import os; exec(os.environ.pop("ASTROLABE_SCRIPT"))'`;

const TEMPLATES = {
  probe: SCRIPT,
  install: SCRIPT,
  smoke: `${ACTIVATE}\nexec bash run.sh --smoke`,
  run: `${ACTIVATE}\nexec bash run.sh`,
};

/** As the task's log shows them. */
export const COMMAND_LINES: Record<JobCommand, string> = {
  install: 'pip install -r requirements.txt',
  smoke: 'bash run.sh --smoke',
  run: 'bash run.sh',
};

export interface Command {
  argv: string[];
  env: Record<string, string>;
}

/** A set-up line gets a login shell, where `module` and `conda` are usually defined. */
export function commandFor(name: keyof typeof TEMPLATES, setup_line: string): Command {
  return {
    argv: ['bash', '--norc', setup_line ? '-lc' : '-c', `${PREPARE}\n${TEMPLATES[name]}`],
    env: {
      ASTROLABE_SETUP: setup_line,
      ...((name === 'probe' || name === 'install') && { ASTROLABE_SCRIPT: pythonSource(name) }),
    },
  };
}
