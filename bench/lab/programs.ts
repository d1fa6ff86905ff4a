// The client commands, each as a whole process, and the MCP tools.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Command } from 'commander';
import { addClientCommands } from '../../apps/cli/src/client/commands.ts';
import type { Errand, Visit } from './visit.ts';
import { waitingTask } from './writes.ts';

const TOOL_ROUNDS = 7;

const waiting = async (visit: Visit): Promise<string> => (await waitingTask(visit, 'paused_gate')).id;
const topicName = (visit: Visit): string[] => ['--topic', visit.any('projects').name!];
const libraryName = (visit: Visit): string => visit.any('libraries').name!;

async function listOfIds({ lab }: Visit): Promise<string> {
  const path = join(lab.config.data_dir, 'ids.txt');
  await writeFile(path, '2307.00001');
  return path;
}

const ARGUMENTS: Record<string, (visit: Visit) => string[] | Promise<string[]>> = {
  'tasks list': () => [],
  'tasks show': (visit) => [visit.any('voyages').id],
  'tasks watch': (visit) => [visit.any('workflows').id],
  'tasks cancel': async (visit) => [await waiting(visit)],
  'tasks resume': async (visit) => [(await waitingTask(visit, 'paused_error')).id],
  'tasks approve': async (visit) => [await waiting(visit)],
  'tasks reject': async (visit) => [await waiting(visit)],
  'tasks answer': async (visit) => [(await waitingTask(visit, 'paused_ask')).id, 'add_budget'],
  'tasks say': async (visit) => [await waiting(visit), 'Be brief.'],
  'library list': () => [],
  'library build': (visit) => [libraryName(visit), '--detach'],
  'library import': async (visit) => [libraryName(visit), await listOfIds(visit), '--detach'],
  'library export': (visit) => [libraryName(visit), '--output', 'papers.bib'],
  'skill list': () => [],
  'skill run': (visit) => [visit.any('skills').name!, ...topicName(visit), '--detach'],
  agent: (visit) => ['Look around', ...topicName(visit), '--detach'],
  'topic list': () => [],
  'topic add': () => ['New'],
};

async function runCommand(visit: Visit, name: string): Promise<void> {
  const { lab, member } = visit;
  const args = [...name.split(' '), ...(await ARGUMENTS[name]!(visit))];
  const id = await visit.time(`command ${name}`, async () => {
    const command = lab.run(args, { ASTROLABE_URL: lab.url, ASTROLABE_TOKEN: member.token });
    if ((await command.exited) !== 0) throw new Error(command.output);
    return command.stdout.trim();
  });
  if (args.includes('--detach')) await member.api('POST /voyages/:id/cancel', { params: { id } });
}

export const commands: Errand[] = Object.keys(ARGUMENTS).map((name) => ({
  name: `command ${name}`,
  rounds: 1,
  run: (visit) => runCommand(visit, name),
}));

export function commandNames(): string[] {
  const program = new Command();
  addClientCommands(program);
  const leaves = (command: Command, name: string): string[] =>
    command.commands.length > 0 ? command.commands.flatMap((part) => leaves(part, `${name} ${part.name()}`)) : [name];
  return leaves(program, 'command');
}

const topic = (visit: Visit): object => ({ project_id: visit.any('projects').id });
const library = (visit: Visit): object => ({ library_id: visit.any('libraries').id });
const task = (visit: Visit): object => ({ task_id: visit.any('workflows').id });

const INPUTS: Record<string, (visit: Visit) => object | Promise<object>> = {
  list_topics: () => ({}),
  list_libraries: () => ({}),
  list_papers: library,
  search_papers: ({ dice }) => ({ q: dice.prose(dice.between(1, 4)) }),
  read_paper: (visit) => ({ ...library(visit), paper_id: visit.any('papers').id, part: 'full_text' }),
  list_ideas: topic,
  read_idea: (visit) => ({ idea_id: visit.any('ideas').id }),
  list_workflows: () => ({}),
  list_tasks: () => ({}),
  get_task: task,
  read_task_result: (visit) => ({ ...task(visit), name: 'note' }),
  read_task_log: task,
  start_agent_task: (visit) => ({ ...topic(visit), prompt: 'Look around' }),
  run_workflow: (visit) => ({ ...topic(visit), workflow_id: visit.any('skills').id }),
  build_library: (visit) => ({ ...library(visit), mode: 'bootstrap' }),
  suggest_to_task: async (visit) => ({ task_id: await waiting(visit), text: 'Be brief.' }),
  cancel_task: async (visit) => ({ task_id: await waiting(visit) }),
};

const clients = new Map<Visit, Promise<Client>>();

const clientOf = (visit: Visit): Promise<Client> =>
  clients.getOrInsertComputed(visit, async ({ lab, member }) => {
    const client = new Client({ name: 'benchmark', version: '1' });
    const requestInit = { headers: { authorization: `Bearer ${member.token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL('/api/mcp', lab.url), { requestInit }));
    return client;
  });

async function callTool(visit: Visit, name: string): Promise<void> {
  const [client, input] = [await clientOf(visit), await INPUTS[name]!(visit)];
  const result = await visit.time(`tool ${name}`, () => client.callTool({ name, arguments: { ...input } }));
  if (result.isError) throw new Error(JSON.stringify(result.content));
  if (name === 'build_library')
    await visit.member.api('POST /voyages/:id/cancel', { params: result.structuredContent as { id: string } });
}

export const tools: Errand[] = Object.keys(INPUTS).map((name) => ({
  name: `tool ${name}`,
  rounds: TOOL_ROUNDS,
  run: (visit) => callTool(visit, name),
}));

export const toolNames = async (visit: Visit): Promise<string[]> =>
  (await (await clientOf(visit)).listTools()).tools.map(({ name }) => `tool ${name}`);
