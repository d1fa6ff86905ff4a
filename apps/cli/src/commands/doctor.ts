import { styleText } from 'node:util';
import { loadConfig } from '#config';
import { examine, type Options } from '../doctor/examine.ts';
import type { Finding } from '../doctor/finding.ts';

export type DoctorOptions = Options & { json?: true };

const COLOURS = { ok: 'green', warn: 'yellow', fail: 'red' } as const;

function inWords({ level, subject, message, fix }: Finding): string {
  const line = `${styleText(COLOURS[level], level.padEnd(5))} ${subject.padEnd(9)} ${message}`;
  return fix ? `${line}\n${' '.repeat(16)}${fix}` : line;
}

export async function doctor(options: DoctorOptions): Promise<void> {
  for await (const finding of examine(loadConfig(), options)) {
    console.log(options.json ? JSON.stringify(finding) : inWords(finding));
    if (finding.level === 'fail') process.exitCode = 1;
  }
}
