import type { FormErrors, UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { omit } from 'es-toolkit';
import type { Check, NewSkill, PlannedStep, SkillCatalog, SkillDetail, SkillKind } from '#contract';
import { filledIn } from '../parts/rules.ts';
import { typedNumber } from '../parts/token-input.tsx';

/** Laid out like a step on the wire, so that the server's errors find their fields. */
export interface StepDraft extends Pick<PlannedStep, 'title' | 'action' | 'requires_gate' | 'on_failure' | 'wrapup'> {
  key: string;
  /** Those of every action, so that trying another action loses no text. */
  params: Record<string, string | number>;
  acceptance: { text: string | null; checks: Check[] };
  budget: { max_attempts: number | string };
}

export interface SkillDraft extends Pick<SkillDetail, 'kind' | 'name' | 'description' | 'visibility' | 'targets'> {
  body: string;
  steps: StepDraft[];
}

export type SkillForm = UseFormReturnType<SkillDraft>;

export interface Param {
  name: string;
  input: 'number' | 'line' | 'text';
  required: boolean;
}

interface JsonSchema {
  type?: string;
  maxLength?: number;
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

export function paramsOf({ actions }: SkillCatalog, action: string): Param[] {
  const { properties = {}, required = [] }: JsonSchema = actions.find((known) => known.action === action)?.params ?? {};
  return Object.entries(properties).map(([name, schema]) => {
    const { type, maxLength } = schema.anyOf?.[0] ?? schema;
    return {
      name,
      input: type === 'number' ? 'number' : maxLength ? 'line' : 'text',
      required: required.includes(name),
    };
  });
}

export function stepDraft(catalog: SkillCatalog, step?: PlannedStep): StepDraft {
  const { title = '', action = 'llm.complete', params = {}, acceptance, budget, ...options } = step ?? {};
  const names = catalog.actions.flatMap((known) => paramsOf(catalog, known.action)).map(({ name }) => name);
  return {
    key: randomId(),
    title,
    action,
    params: Object.fromEntries(names.map((name) => [name, (params[name] as string | number | null) ?? ''])),
    acceptance: { text: acceptance?.text ?? null, checks: acceptance?.checks ?? [] },
    budget: { max_attempts: budget?.max_attempts ?? '' },
    ...options,
  };
}

export function skillDraft(catalog: SkillCatalog, skill: Partial<SkillDetail> & { kind: SkillKind }): SkillDraft {
  const { kind, name = '', description = '', visibility = 'personal', body, targets = [], steps } = skill;
  const drafts = steps?.map((step) => stepDraft(catalog, step)) ?? [stepDraft(catalog)];
  return { kind, name, description, visibility, body: body ?? '', targets, steps: drafts };
}

/** What was left empty is left out, so that saving an untouched workflow makes no new version. */
function plannedStep(
  catalog: SkillCatalog,
  { params, acceptance: { text, checks }, budget, ...step }: StepDraft,
): PlannedStep {
  const given = paramsOf(catalog, step.action).filter(({ name, required }) => required || params[name] !== '');
  const max_attempts = typedNumber(budget.max_attempts);
  return {
    ...omit(step, ['key']),
    params: Object.fromEntries(
      given.map(({ name, input }) => [name, input === 'number' ? typedNumber(params[name]!) : params[name]]),
    ),
    acceptance:
      text || checks.length > 0
        ? { text: text || undefined, checks: checks.length > 0 ? checks : undefined }
        : undefined,
    budget: max_attempts === undefined ? undefined : { max_attempts },
  };
}

export function skillToSave(catalog: SkillCatalog, { body, targets, steps, ...skill }: SkillDraft): NewSkill {
  if (skill.kind !== 'workflow') return { ...skill, body, targets };
  return { ...skill, steps: steps.map((step) => plannedStep(catalog, step)) };
}

function* requiredFields(catalog: SkillCatalog, { kind, name, body, steps }: SkillDraft): Iterable<[string, unknown]> {
  yield ['name', name];
  if (kind !== 'workflow') return yield ['body', body];
  for (const [index, { title, action, params, acceptance }] of steps.entries()) {
    yield [`steps.${index}.title`, title];
    for (const { name, required } of paramsOf(catalog, action)) {
      if (required) yield [`steps.${index}.params.${name}`, params[name]];
    }
    for (const [place, check] of acceptance.checks.entries()) {
      for (const [field, value] of Object.entries(check))
        yield [`steps.${index}.acceptance.checks.${place}.${field}`, value];
    }
  }
}

export const emptyFields = (catalog: SkillCatalog, draft: SkillDraft): FormErrors =>
  Object.fromEntries(Array.from(requiredFields(catalog, draft), ([path, value]) => [path, filledIn(value)]));
