import { type InspectColor, styleText } from 'node:util';
import type { LogLevel, VoyageDetail } from '#contract';
import { outcomeOf } from '#contract/results';
import { isFinished, isIn } from '#contract/statuses';
import { pageOf, summary } from './describe.ts';
import { followEvents, type TaskEvent } from './events.ts';
import { EXIT } from './exit-codes.ts';
import { note, print, type Printing, report } from './output.ts';
import { api } from './server.ts';
import { hanging, localTime } from './text.ts';

export interface Following extends Printing {
  wait?: true;
  verbose?: true;
  events?: true;
}

export interface Starting extends Following {
  detach?: true;
  idempotencyKey?: string;
}

const COLOURS: Record<LogLevel | 'model' | 'said', InspectColor[]> = {
  info: [],
  step: ['bold'],
  success: ['green'],
  warning: ['yellow'],
  error: ['red'],
  plan: ['magenta'],
  budget: ['yellow'],
  gate: ['yellow'],
  model: ['dim'],
  said: ['cyan'],
};
const LEVEL_WIDTH = 8;

function lineOf({ type, data }: TaskEvent, { verbose }: Following, stream: NodeJS.WriteStream): string | undefined {
  function line(at: string, level: keyof typeof COLOURS, message: string): string {
    const time = localTime(at).slice(11);
    const text = hanging(level.padEnd(LEVEL_WIDTH), message, time.length + 1 + LEVEL_WIDTH);
    return `${styleText('dim', time, { stream })} ${styleText(COLOURS[level], text, { stream })}`;
  }
  if (type === 'log' || (type === 'llm_end' && data.level === 'error')) return line(data.at, data.level, data.message);
  if (type === 'llm_end' && verbose) return line(data.at, 'model', data.message);
  if (type === 'message' && data.kind === 'chat')
    return line(data.created_at, 'said', data.author ? `${data.author.name}: ${data.text}` : data.text);
  return undefined;
}

/** Writes the task's terminal to `stream` until it ends or waits, and sets the exit code. */
export async function follow(
  task: VoyageDetail,
  { after = 0, stream }: { after?: number; stream: NodeJS.WriteStream },
  options: Following,
): Promise<VoyageDetail> {
  const isLive = stream.isTTY && process.env.TERM !== 'dumb' && !options.events;
  using screen = isLive ? new (await import('./live.ts')).LiveScreen(stream, task) : undefined;
  process.once('SIGINT', () => {
    screen?.[Symbol.dispose]();
    note(`\nThe task goes on. To follow it again: astrolabe tasks watch ${task.id}`);
    process.exit(EXIT.interrupted);
  });
  const rested = await followEvents(task, after, {
    restsAt: (status) => isFinished(status) || (!options.wait && isIn('waiting', status)),
    onEvent(event) {
      if (options.events) return print(JSON.stringify(event));
      screen?.see(event);
      const line = lineOf(event, options, stream);
      if (line) (screen ?? stream).write(`${line}\n`);
    },
    onConnection(is_connected) {
      (screen ?? process.stderr).write(is_connected ? 'Connected again.\n' : 'The connection is lost. Trying again…\n');
    },
  });
  process.exitCode = EXIT[outcomeOf(rested)];
  return rested;
}

export const headersOf = ({ idempotencyKey }: Starting): Record<string, string> =>
  idempotencyKey ? { 'idempotency-key': encodeURIComponent(idempotencyKey) } : {};

/** Progress goes to standard error, which leaves standard output to what `conclude` prints. */
export async function followStarted(
  { id }: { id: string },
  options: Starting,
  conclude = async (task: VoyageDetail): Promise<void> => report(options, task, summary(task)),
): Promise<void> {
  if (!options.detach) note(`Started ${pageOf({ id })}`);
  else if (!options.json) return print(id);
  const task = await api('GET /voyages/:id', { params: { id } });
  if (options.detach) return report(options, task, id);
  await conclude(await follow(task, { stream: process.stderr }, options));
}
