// Reads a job's output piece by piece. How it was cut into pieces makes no difference to what is read.
import { stripVTControlCharacters } from 'node:util';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { cleanText } from '#db';

export const METRIC_MARK = 'ASTROLABE_METRIC';
/** Of a longer line only the end counts, which is where a progress bar leaves its last state. */
export const MAX_LINE_BYTES = 4096;
const NEWLINE = 0x0a;

const Label = z.string().max(100).transform(cleanText);
const MetricLine = z.object({
  name: Label.pipe(z.string().min(1)),
  condition: Label.nullish(),
  step: z.number().nullish().catch(null),
  value: z.number(),
});
export type MetricLine = z.infer<typeof MetricLine>;

export interface Output {
  /** All but the metric lines that were understood. */
  lines: string[];
  metrics: MetricLine[];
  /** Metric lines without a name or a finite value. */
  dropped: string[];
  /** The unfinished line, which the next piece goes on with. */
  carry: Buffer;
}

const METRIC = new RegExp(`${METRIC_MARK}\\s*(?=\\{)`);

/** Another process may have written on after the closing brace. */
function parseMetric(text: string): MetricLine | undefined {
  for (const end of [text.lastIndexOf('}'), text.indexOf('}')]) {
    const [, json] = attempt((): unknown => JSON.parse(text.slice(0, end + 1)));
    if (json) return MetricLine.safeParse(json).data;
  }
  return undefined;
}

function readLine(output: Output, bytes: Buffer): void {
  const text = stripVTControlCharacters(bytes.subarray(-MAX_LINE_BYTES).toString());
  // After a carriage return, a terminal would have written over the line.
  const drafts = text.split('\r').filter(Boolean);
  for (const [place, draft] of (drafts.length > 0 ? drafts : ['']).entries()) {
    // Python writes a line's end separately, so processes that run side by side put their metrics on one line.
    const parsed = draft.split(METRIC).slice(1).map(parseMetric);
    const metrics = parsed.filter((metric) => metric !== undefined);
    const line = draft.replaceAll(/[^\P{Cc}\t]/gu, '\uFFFD');
    const isDropped = metrics.length < parsed.length;
    output.metrics.push(...metrics);
    if (isDropped) output.dropped.push(line);
    if (isDropped || (parsed.length === 0 && place >= drafts.length - 1)) output.lines.push(line);
  }
}

export function readOutput(carry: Buffer, piece: Buffer, { is_last }: { is_last: boolean }): Output {
  const bytes = Buffer.concat([carry, piece]);
  const output: Output = { lines: [], metrics: [], dropped: [], carry: Buffer.alloc(0) };
  let start = 0;
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    readLine(output, bytes.subarray(start, end));
    start = end + 1;
  }
  const rest = bytes.subarray(start);
  if (!is_last) output.carry = rest.subarray(-MAX_LINE_BYTES);
  else if (rest.length > 0) readLine(output, rest);
  return output;
}
