import { readFileSync } from 'node:fs';
import type { Analysis, ExperimentPlan } from '#contract';
import { taggedText } from './librarian.ts';
import type { ModelCall, ModelServer } from './model-server.ts';

export interface ExperimenterOptions {
  /** Slows each of the twelve epochs, so that there is something to watch or to interrupt. */
  epoch_seconds?: number;
  /** In place of the first version, which fails its trial. */
  files?: Record<string, string>;
  /** After which the analysis says to stop. Up to three. */
  rounds?: number;
}

export const EXPERIMENT_PLAN: ExperimentPlan = {
  summary: 'Train two small classifiers on generated points, a disc inside a ring, and test them on held-out points.',
  hypotheses: [
    'A hidden layer separates the disc from the ring better than a linear model does.',
    'A much higher learning rate does no harm.',
  ],
  conditions: [
    { name: 'linear', description: 'Logistic regression on the coordinates.', baseline: true },
    { name: 'hidden_layer', description: 'One hidden layer of tanh units.', baseline: false },
  ],
  primary_metric: { name: 'accuracy', condition: 'hidden_layer', direction: 'maximize' },
  estimate: { gpus: 0, minutes_per_round: 0.1, rounds: 1, reasoning: 'A few hundred points, in plain Python.' },
};

export const trainingProgram = (): string => readFileSync(new URL('./train.py', import.meta.url), 'utf8');

const FAULT = { right: 'math.sin(angle)', wrong: 'sin(angle)' };

const LATER_VERSIONS = [
  { summary: 'Widen the hidden layer to eight units.', find: 'HIDDEN_UNITS = 2', replace: 'HIDDEN_UNITS = 8' },
  { summary: 'Raise the learning rate a hundredfold.', find: 'LEARNING_RATE = 0.1', replace: 'LEARNING_RATE = 10' },
];

export const roundsIn = (call: ModelCall): number => taggedText(call, 'rounds').match(/^Round /gm)?.length ?? 0;

function codeFor(call: ModelCall, { epoch_seconds = 0, files }: ExperimenterOptions): object {
  if (taggedText(call, 'failure')) {
    const edits = taggedText(call, 'output').includes("'sin' is not defined")
      ? [{ path: 'train.py', find: FAULT.wrong, replace: FAULT.right }]
      : [];
    return { summary: 'Take the sine from the math module.', edits };
  }
  if (roundsIn(call) > 0) {
    const { summary = 'Run it again.', ...edit } = LATER_VERSIONS[roundsIn(call) - 1] ?? {};
    const applies = 'find' in edit && taggedText(call, 'code').includes(edit.find);
    return { summary, edits: applies ? [{ path: 'train.py', ...edit }] : [] };
  }
  const program = trainingProgram()
    .replace(FAULT.right, FAULT.wrong)
    .replace('EPOCH_SECONDS = 0', `EPOCH_SECONDS = ${epoch_seconds}`);
  const written = {
    'requirements.txt': '',
    ...(files ?? { 'run.sh': 'exec python3 train.py "$@"\n', 'train.py': program }),
  };
  return {
    summary: 'A linear model and a network with two hidden units, trained by gradient descent.',
    files: Object.entries(written).map(([path, content]) => ({ path, content })),
  };
}

export function analysisFor(call: ModelCall, rounds = 3): Analysis {
  const round = roundsIn(call);
  const isLast = round >= rounds;
  return {
    observation: taggedText(call, 'last_values').split('\n').slice(0, 8).join('; ') || 'It printed no metric.',
    diagnosis: isLast ? 'Larger steps overshoot.' : 'No straight line encloses the disc.',
    hypotheses: [
      { verdict: round > 1 ? 'supported' : 'open', evidence: 'The network is ahead of the linear model.' },
      { verdict: 'open', evidence: 'One run cannot tell.' },
    ],
    decision: isLast ? 'stop' : 'improve',
    next: isLast ? 'Nothing promising is left.' : (LATER_VERSIONS[round - 1]?.summary ?? 'Run it again.'),
  };
}

function reportFor(call: ModelCall): object {
  const hasResults = taggedText(call, 'values').includes('accuracy.hidden_layer.minus_baseline');
  const evidence = hasResults ? 'It is ahead by {{accuracy.hidden_layer.minus_baseline}}.' : 'Nothing was compared.';
  return {
    summary: hasResults
      ? 'With a hidden layer, accuracy is {{accuracy.hidden_layer}}, against {{accuracy.linear}} for the linear model.'
      : 'The conditions could not be compared.',
    hypotheses: [
      { verdict: hasResults ? 'supported' : 'open', evidence },
      { verdict: 'open', evidence: 'It was not tried on several seeds.' },
    ],
    limits: ['The data is generated, and small.'],
  };
}

/** Answers an experiment's stages with a real program: a failing trial and its repair, a gain, a loss, and a report. */
export function playExperimenter(model: ModelServer, options: ExperimenterOptions = {}): void {
  model.onSchema('experiment_plan', () => EXPERIMENT_PLAN);
  model.onSchema('experiment_code', (call) => codeFor(call, options));
  model.onSchema('experiment_analysis', (call) => analysisFor(call, options.rounds));
  model.onSchema('experiment_report', reportFor);
  model.script((call) =>
    call.prompt.includes('The code is too large to show whole') ? { json: { read: ['train.py'] } } : undefined,
  );
}
