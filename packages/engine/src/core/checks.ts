// The deterministic checks. A reason is the diagnosis of a retry or a new plan, so it names what was seen.
import { isPlainObject } from 'es-toolkit';
import type { Check } from '#contract';
import type { Observation } from '../context.ts';

/** How the reason of a model's refusal starts. */
export const JUDGED = '[llm_rubric]';

export interface Evidence {
  observation: Observation;
  /** The checkpoint's values at the paths that `artifact_exists` checks name. */
  found: ReadonlyMap<string, unknown>;
}

const COMPARE = {
  '>=': (a, b) => a >= b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '<': (a, b) => a < b,
  '==': (a, b) => a === b,
} satisfies Record<string, (a: number, b: number) => boolean>;

export const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;

const keysOf = (value: unknown): string => (isPlainObject(value) && Object.keys(value).join(', ')) || 'nothing';

const show = (value: unknown): string =>
  typeof value === 'number' ? String(value) : (JSON.stringify(value)?.slice(0, 100) ?? 'missing');

function sizeOf(value: unknown): number | undefined {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return isPlainObject(value) ? Object.keys(value).length : undefined;
}

function objection(check: Check, { observation, found }: Evidence): string | false | undefined {
  switch (check.kind) {
    case 'no_error':
      return observation.error;
    case 'exit_code': {
      const { value = 0 } = check;
      return observation.exit_code !== value && `The exit code is ${show(observation.exit_code)}, not ${value}.`;
    }
    case 'artifact_exists': {
      const value = found.get(check.key);
      const isEmpty = value == null || sizeOf(typeof value === 'string' ? value.trim() : value) === 0;
      const hint = check.key.startsWith('artifacts') ? '' : ` An artifact's key is artifacts.${check.key}.`;
      return isEmpty && (value == null ? `There is nothing at ${check.key}.${hint}` : `${check.key} is empty.`);
    }
    case 'schema_valid': {
      const value = fieldOf(observation, check.field);
      if (!isPlainObject(value)) return `${check.field} is ${show(value)}, not an object.`;
      const missing = check.required_keys.filter((key) => !Object.hasOwn(value, key));
      return missing.length > 0 && `${check.field} lacks ${missing.join(', ')}; it has ${keysOf(value)}.`;
    }
    case 'metric': {
      const { name, op, value } = check;
      const seen = fieldOf(observation.metrics, name);
      if (seen === undefined) return `There is no metric ${name}; the step reported ${keysOf(observation.metrics)}.`;
      const holds = typeof seen === 'number' && Number.isFinite(seen) && COMPARE[op](seen, value);
      return !holds && `${name} is ${show(seen)}, which is not ${op} ${value}.`;
    }
    case 'min_count': {
      const value = fieldOf(observation, check.field);
      const count = typeof value === 'number' ? value : sizeOf(value);
      if (count === undefined) return `${check.field} is ${show(value)}; the step reported ${keysOf(observation)}.`;
      return !(count >= check.value) && `${check.field} counts ${count}, fewer than ${check.value}.`;
    }
    case 'llm_rubric':
      return false;
  }
}

/** The reason of the first deterministic check that fails. */
export function firstObjection(checks: readonly Check[], evidence: Evidence): string | undefined {
  for (const check of checks) {
    const reason = objection(check, evidence);
    if (reason) return `[${check.kind}] ${reason}`;
  }
  return undefined;
}
