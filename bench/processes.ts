// What real processes use. All but `residentMb` need Linux.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { sum, sumBy } from 'es-toolkit';

interface Process {
  pid: number;
}

export function residentMb(...processes: Process[]): number {
  const pids = processes.map(({ pid }) => pid).join();
  return sum(execFileSync('ps', ['-o', 'rss=', '-p', pids], { encoding: 'utf8' }).split('\n').map(Number)) / 1024;
}

/** The pages of Node itself are resident in each process, but held once. */
export function togetherMb(...processes: Process[]): number {
  const statuses = processes.map(({ pid }) => readFileSync(`/proc/${pid}/status`, 'utf8'));
  const each = (name: string): number[] =>
    statuses.map((status) => Number.parseInt(status.split(`${name}:`)[1]!) / 1024);
  return sum(each('RssAnon')) + Math.max(...each('RssFile'));
}

export function cpuSeconds(...processes: Process[]): number {
  const ticks = sumBy(processes, ({ pid }) =>
    sum(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 13).map(Number)),
  );
  return ticks / Number(execFileSync('getconf', ['CLK_TCK']));
}

export const openDescriptors = (...processes: Process[]): number =>
  sumBy(processes, ({ pid }) => readdirSync(`/proc/${pid}/fd`).length);

/** Its children, and any orphans that have one of its folders in their command. */
export function childProcesses({ pid }: Process, folders: string[]): number {
  const all = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,args='], { encoding: 'utf8' }).split('\n');
  return all.filter((line) => Number.parseInt(line) === pid || folders.some((folder) => line.includes(folder))).length;
}

export const threads = ({ pid }: Process): number => readdirSync(`/proc/${pid}/task`).length;
