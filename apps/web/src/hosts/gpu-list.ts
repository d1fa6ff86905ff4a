import { range } from 'es-toolkit';

const NONE = /^(none|无)$/i;

/** `0, 2-3` is GPUs 0, 2 and 3, and no text is all of them (null). Undefined if it cannot be read. */
export function readGpus(typed: string): number[] | null | undefined {
  const text = typed.normalize('NFKC').trim();
  if (!text) return null;
  if (NONE.test(text)) return [];
  const spans = text
    .replaceAll(/\s*[-–]\s*/g, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map((part) => /^(\d{1,2})(?:-(\d{1,2}))?$/.exec(part))
    .map((span) => (span ? range(Number(span[1]), Number(span[2] ?? span[1]) + 1) : []));
  return spans.every((span) => span.length > 0) ? spans.flat() : undefined;
}

export const writeGpus = (gpus: number[] | null): string => (gpus ? gpus.join(', ') || 'none' : '');
