import type { Step, Voyage, VoyageDetail, VoyageStatus } from '#contract';
import { outcomeOf } from '#contract/results';
import { labUrl } from './server.ts';
import { counted, hanging, localTime, oneLine } from './text.ts';

const WORDS: Partial<Record<VoyageStatus, string>> = {
  executing: 'running',
  paused_gate: 'needs approval',
  paused_ask: 'needs an answer',
  paused_error: 'paused by an error',
};
const MARKS: Record<Step['status'], string> = { passed: '✓', failed: '✗', running: '▸', pending: '·', obsolete: '-' };
const LABEL_WIDTH = 10;

export const statusOf = (task: Voyage): string =>
  outcomeOf(task) === 'partial' ? 'done in part' : (WORDS[task.status] ?? task.status);

export const pageOf = (task: { id: string }): string => `${labUrl()}/tasks/${task.id}`;

/** The commands with which a waiting task goes on. */
function waysOn({ id, status, open_ask }: VoyageDetail): string[] {
  if (open_ask) return open_ask.choices.map((choice) => `  astrolabe tasks answer ${id} ${choice}`);
  if (status === 'paused_gate') return [`  astrolabe tasks approve ${id}`, `  astrolabe tasks reject ${id}`];
  return status === 'paused_error' ? [`  astrolabe tasks resume ${id}`] : [];
}

export function summary(task: VoyageDetail): string {
  const why = task.status_reason ? `\n${hanging('  ', task.status_reason)}` : '';
  return [`Task ${task.id}: ${statusOf(task)}${why}`, ...waysOn(task)].join('\n');
}

function stepLine({ status, title, verdict }: Step): string {
  const line = `  ${MARKS[status]} ${oneLine(title)}`;
  return status === 'failed' && verdict ? `${line}\n${hanging('      ', verdict.reason)}` : line;
}

export function describe(task: VoyageDetail, results: string[]): string {
  const { usage, budget, pending_gate } = task;
  const facts = {
    Task: task.id,
    Goal: task.goal,
    Kind: task.kind,
    Status: statusOf(task),
    Why: task.status_reason,
    Approving: pending_gate && JSON.stringify(pending_gate.payload, null, 2),
    Topic: task.project?.name,
    Library: task.library?.name,
    Started: `${localTime(task.created_at)} by ${task.creator?.name ?? 'the schedule'}`,
    Ended: task.finished_at && localTime(task.finished_at),
    Progress: task.progress && `${task.progress.done} of ${task.progress.total}`,
    Spent:
      counted(usage.total_tokens, 'token') + (budget.max_tokens ? ` of ${budget.max_tokens.toLocaleString('en')}` : ''),
    Page: pageOf(task),
  };
  const sections = {
    Steps: task.steps.map(stepLine),
    'Results, each printed by --result NAME': results.map((name) => `  ${oneLine(name)}`),
    'To go on': waysOn(task),
  };
  return [
    ...Object.entries(facts).flatMap(([label, value]) => (value ? hanging(label.padEnd(LABEL_WIDTH), value) : [])),
    ...Object.entries(sections).flatMap(([title, lines]) => (lines.length > 0 ? ['', `${title}:`, ...lines] : [])),
  ].join('\n');
}
