import type { PlannedStep } from '#contract';
import { likelyNames } from './placeholders.ts';

/** The names that a workflow reads before any of its steps has written them. */
export function varsOf(steps: PlannedStep[]): string[] {
  const written = new Set<unknown>(['goal']);
  const vars = new Set<string>();
  for (const { params } of steps) {
    const text = params.prompt ?? params.content;
    for (const name of typeof text === 'string' ? likelyNames(text) : []) if (!written.has(name)) vars.add(name);
    written.add(params.artifact ?? params.name);
  }
  return [...vars];
}
