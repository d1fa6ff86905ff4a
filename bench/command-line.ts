// Times whole runs of client commands against a real API: node bench/command-line.ts
import { median } from 'es-toolkit';
import { startProcessLab } from '#testkit';

const ROUNDS = 21;
const TARGET_MS = 300;
const REPORT_CPU = `process.on('exit', () => console.error('cpu', JSON.stringify(process.cpuUsage())))`;

await using lab = await startProcessLab();
await lab.spawnApi();
const { id: project_id } = await lab.admin.api('POST /projects', { body: { name: 'Timing' } });
const { id } = await lab.admin.api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'Wait' } });
const env = {
  ASTROLABE_URL: lab.url,
  ASTROLABE_TOKEN: lab.admin.token,
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_CPU)}`,
};

async function time(args: string[]): Promise<{ wall_ms: number; cpu_ms: number }> {
  const start = performance.now();
  const command = lab.run(args, env);
  if ((await command.exited) !== 0) throw new Error(command.output);
  const { user, system } = JSON.parse(/^cpu (.*)/m.exec(command.output)![1]!) as NodeJS.CpuUsage;
  return { wall_ms: performance.now() - start, cpu_ms: (user + system) / 1000 };
}

for (const args of [['--help'], ['tasks', 'list'], ['tasks', 'show', id]]) {
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await time(args));
  const [wall, cpu] = [median(runs.map(({ wall_ms }) => wall_ms)), median(runs.map(({ cpu_ms }) => cpu_ms))];
  console.log(`${args.slice(0, 2).join(' ')}: ${wall.toFixed(0)} ms, with ${cpu.toFixed(0)} ms of CPU`);
  if (wall > TARGET_MS) process.exitCode = 1;
}
