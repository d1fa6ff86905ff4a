import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { StartupError } from '#config/startup-error';
import type { AgentRequest, AgentTask } from '#contract';
import { answerOf } from '#contract/results';
import { summary } from './describe.ts';
import { followStarted, headersOf, type Starting } from './follow.ts';
import { topicId } from './lookup.ts';
import { note, print, report } from './output.ts';
import { api } from './server.ts';
import { oneLine } from './text.ts';

interface Prompting extends Starting {
  topic?: string;
  tier?: AgentRequest['tier'];
  maxSteps?: number;
  maxTokens?: number;
  save?: string;
}

/** A model chose the names, so no file is written outside the folder, or over one that is there. */
async function saveFile({ id }: AgentTask, path: string, folder: string): Promise<string> {
  const target = resolve(folder, path);
  if (!target.startsWith(resolve(folder) + sep)) throw new StartupError(`${path} would lie outside ${folder}.`);
  const download = await api('GET /agent-tasks/:id/file', { params: { id }, query: { path } });
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, await download.bytes(), { flag: 'wx' });
  return relative('.', target);
}

export async function ask(given: string, options: Prompting): Promise<void> {
  const { tier, maxSteps, maxTokens, save } = options;
  const projectId = await topicId(options.topic);
  if (save) await mkdir(save, { recursive: true });
  if (save && (await readdir(save)).length > 0) throw new StartupError(`${save} must be a new or empty folder.`);
  const body = { prompt: given === '-' ? await text(process.stdin) : given, projectId, tier, maxSteps, maxTokens };
  const started = await api('POST /platform/v1/agent-tasks', { body, headers: headersOf(options) });
  await followStarted(started, options, async (task) => {
    const agent = await api('GET /agent-tasks/:id', { params: { id: task.id } });
    if (options.json) report(options, { ...task, agent }, '');
    else if (agent.output) print(answerOf(agent));
    note(summary(task));
    for (const { path } of agent.files) {
      const where = save ? `Saved ${await saveFile(agent, path, save)}` : `Result: files/${path}`;
      note(oneLine(where));
    }
    if (!save && agent.files.length > 0) note(`  astrolabe tasks show ${task.id} --result NAME`);
  });
}
