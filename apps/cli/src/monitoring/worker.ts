import { Counter } from '@prometheus-io/client';
import { isIn } from '#contract';
import type { RunningWorker } from '../../../worker/src/main.ts';
import { gauge } from './gauge.ts';
import { serveMonitor } from './monitor.ts';

const counter = (name: string, help: string, ...labelNames: string[]): Counter<string> =>
  new Counter({ name: `astrolabe_${name}_total`, help, labelNames });

export function monitorWorker({ engine, runner }: RunningWorker): Promise<Disposable> {
  const outcomes = counter('task_outcomes', 'Times that a task ended, or began to wait for a person', 'kind', 'status');
  const steps = counter('steps', 'Steps that passed or failed', 'kind', 'status');
  const calls = counter('model_calls', 'Chat calls, after any retries', 'stage', 'outcome');
  const tokens = counter('model_tokens', 'Tokens charged to tasks', 'provider', 'model', 'direction');

  engine.pulse.on('commit', ({ kind }, events) => {
    for (const { type, data } of events) {
      if (type === 'status' && !isIn('active', data.status)) outcomes.inc({ kind, status: data.status });
      if (type === 'step' && ['passed', 'failed'].includes(data.status)) steps.inc({ kind, status: data.status });
      if (type === 'llm_end') calls.inc({ stage: data.stage, outcome: data.level === 'error' ? 'error' : 'ok' });
    }
  });
  engine.pulse.on('charge', ({ provider, model }, usage) => {
    tokens.inc({ provider: provider.name, model, direction: 'input' }, usage.prompt_tokens);
    tokens.inc({ provider: provider.name, model, direction: 'output' }, usage.completion_tokens);
  });
  gauge('worker_slots', 'Tasks that this worker can drive at once', () => engine.config.worker.concurrency);
  gauge('worker_tasks', 'Tasks that this worker drives', () => runner.driving);
  return serveMonitor(engine.config.metrics, () => runner.hindrance);
}
