// Within one process DBOS is called directly, which is its fastest way. Between two, it uses a queue as it comes.
import { DBOS, DBOSClient } from '@dbos-inc/dbos-sdk';
import { AT_ONCE, contend, DATABASE_URL, emptyStep, type Job } from '../engine/contender.ts';

const name = 'empty';

async function steps(job: Job): Promise<void> {
  for (let index = 0; index < job.steps; index++) await DBOS.runStep(async () => emptyStep(), { name: `${index}` });
}
const workflow = DBOS.registerWorkflow(steps, { name });

await contend(async (role) => {
  if (role === 'client') {
    const client = await DBOSClient.create({ systemDatabaseUrl: DATABASE_URL, applicationName: name });
    return { start: (job) => client.enqueue({ queueName: name, workflowName: name }, job) };
  }
  DBOS.setConfig({
    name,
    systemDatabaseUrl: DATABASE_URL,
    applicationVersion: '1',
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: 'error',
  });
  await DBOS.launch();
  if (role === 'worker') await DBOS.registerQueue(name, { workerConcurrency: AT_ONCE });
  return { start: (job) => workflow(job) };
});
