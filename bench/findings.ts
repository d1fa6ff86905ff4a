export interface Finding {
  summary: string;
  holds: boolean;
}

export const show = (figure: number): string => figure.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a finding, and fails the benchmark if it misses its target. */
export function report({ holds, summary }: Finding): void {
  console.log(`${holds ? 'holds ' : 'MISSED'} ${summary}`);
  if (!holds) process.exitCode = 1;
}

/** Runs the parts that the command line names, or all. */
export async function runParts(parts: Record<string, () => Promise<Finding | Finding[]>>): Promise<void> {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) [await parts[name]!()].flat().forEach(report);
}
