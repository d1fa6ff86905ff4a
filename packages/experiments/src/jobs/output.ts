// Reads a job's output piece by piece. How it was cut into pieces makes no difference to what is read.
import { stripVTControlCharacters } from 'node:util';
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
  step: z.number().nullish(),
  value: z.number(),
});
export type MetricLine = z.infer<typeof MetricLine>;

export interface Output {
  /** All but the metric lines. */
  lines: string[];
  metrics: MetricLine[];
  /** Metric lines without a name or a finite value. */
  dropped: string[];
  /** The unfinished line, which the next piece goes on with. */
  carry: Buffer;
}

const METRIC = new RegExp(`${METRIC_MARK}\\s*(\\{.*)`, 's');

function parseMetric(json: string): MetricLine | undefined {
  try {
    return MetricLine.parse(JSON.parse(json.slice(0, json.lastIndexOf('}') + 1)));
  } catch {
    return undefined;
  }
}

function readLine(output: Output, bytes: Buffer): void {
  const text = stripVTControlCharacters(bytes.subarray(-MAX_LINE_BYTES).toString());
  // After a carriage return, a terminal would have written over the line.
  const drafts = text.split('\r').filter(Boolean);
  for (const [place, draft] of (drafts.length > 0 ? drafts : ['']).entries()) {
    const json = METRIC.exec(draft)?.[1];
    const metric = json && parseMetric(json);
    if (metric) output.metrics.push(metric);
    else if (json) output.dropped.push(cleanText(draft));
    else if (place >= drafts.length - 1) output.lines.push(draft.replaceAll(/[^\P{Cc}\t]/gu, '\uFFFD'));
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
