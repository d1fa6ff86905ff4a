import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { startProcessLab } from '#testkit';
import { throughput } from './contender.ts';

/** The same load as a workflow of ten zero-second sleeps, started by a member through a real API and worker. */
export async function throughputOverHttp(): Promise<number> {
  await using lab = await startProcessLab();
  await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const { api, token } = await lab.addUser();
  const project = await api('POST /projects', { body: { name: 'Bench' } });
  const steps = Array.from({ length: 10 }, (_, index) => ({
    title: `Step ${index}`,
    action: 'sleep',
    params: { seconds: 0 },
  }));
  const skill = await api('POST /skills', { body: { name: 'Bench', kind: 'workflow', steps } });

  // The client shares the machine's cores, and `fetch` would take as much of them as the API does.
  const agent = new Agent({ keepAlive: true });
  const options = {
    agent,
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
  };
  async function start(): Promise<void> {
    const call = request(`${lab.url}/api/skills/${skill.id}/run`, options).end(
      JSON.stringify({ project_id: project.id }),
    );
    const [response] = (await once(call, 'response')) as [IncomingMessage];
    if (response.statusCode !== 201) throw new Error(`A start was answered with ${response.statusCode}.`);
    await once(response.resume(), 'end');
  }
  return await throughput({ start, finished: `select from voyage_runs where status = 'done'` }, lab.db.pool);
}
