import { OpenWorkflow } from 'openworkflow';
import { BackendPostgres } from 'openworkflow/postgres';
import { AT_ONCE, contend, DATABASE_URL, emptyStep, type Job } from '../engine/contender.ts';

await contend(async (role) => {
  const client = new OpenWorkflow({ backend: await BackendPostgres.connect(DATABASE_URL) });
  const workflow = client.defineWorkflow<Job, void>({ name: 'empty' }, async ({ input, step }) => {
    for (let index = 0; index < input.steps; index++) await step.run({ name: `${index}` }, emptyStep);
  });
  if (role !== 'client') await client.newWorker({ concurrency: AT_ONCE }).start();
  return {
    start: (job) => workflow.run(job),
    finished: `select from openworkflow.workflow_runs where status in ('completed', 'succeeded')`,
  };
});
