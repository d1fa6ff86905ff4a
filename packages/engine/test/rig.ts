// Kinds whose steps do whatever a test says, on a real API, worker and database.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect } from 'vitest';
import { z } from 'zod';
import { createLogger } from '#config';
import { isIn, type PlannedStep, type VoyageDetail } from '#contract';
import {
  type ActionContext,
  defineAction,
  defineKind,
  Engine,
  type Kind,
  type PlanEdit,
  type StartRequest,
} from '#engine';
import { EventStream, hasRedis, type LabOptions, type Member, useLab } from '#testkit';

type Script = (ctx: ActionContext, params: Record<string, unknown>) => unknown;
const scripts = new Map<string, Script>();

const work = defineAction({
  name: 'test.work',
  uses_model: true,
  params: z.looseObject({ script: z.string() }),
  run: async (ctx, params) => ((await scripts.get(params.script)!(ctx, params)) ?? {}) as never,
});

export function step(script: Script = () => {}, fields: Partial<PlannedStep> = {}): PlannedStep {
  const id = randomUUID();
  scripts.set(id, script);
  return { title: 'Work', action: work.name, ...fields, params: { script: id, ...fields.params } };
}

export const failing = (error: string, fields?: Partial<PlannedStep>) => step(() => ({ error }), fields);
export const asking = (prompt: string, fields?: Partial<PlannedStep>) =>
  step(async (ctx) => ({ content: await ctx.model.text('work', prompt) }), fields);

const Params = z.custom<{ steps: PlannedStep[]; tail?: PlannedStep[] }>();
const base: Kind<typeof Params> = {
  name: 'pipeline',
  mode: 'pipeline',
  level: 'topic',
  params: Params,
  actions: [work],
  forkable: true,
  plan: ({ steps }) => steps,
  onSignal(signal) {
    if (typeof signal === 'string') throw new Error('No such signal.');
    return signal as PlanEdit;
  },
};

export const kinds = {
  pipeline: base,
  loop: defineKind({ ...base, name: 'loop', mode: 'loop', gates: ['compute_budget'] }),
  template: defineKind({
    ...base,
    name: 'template',
    mode: 'template',
    replan: ({ params }) => params.tail && { reason: 'By the table.', steps: params.tail },
  }),
  unplanned: defineKind({ ...base, name: 'unplanned', mode: 'loop', plan: undefined }),
  reporting: defineKind({
    ...base,
    name: 'reporting',
    mode: 'loop',
    done_criteria: [{ kind: 'artifact_exists', key: 'artifacts.report.md' }],
  }),
  exclusive: defineKind({
    ...base,
    name: 'exclusive',
    forkable: false,
    exclusive: { key: ({ project_id }) => `only:${project_id}`, code: 'ONLY_ONE', message: 'One at a time.' },
  }),
  personal: defineKind({ ...base, name: 'personal', creator_steers: true }),
  shelved: defineKind({ ...base, name: 'shelved', level: 'library' }),
  labWide: defineKind({ ...base, name: 'lab_wide', level: 'lab' }),
};

export function useRig(options: LabOptions = {}) {
  const catalogue = { kinds: Object.values(kinds), gates: [], schedules: [], ...options.catalogue };
  const lab = useLab({ ...options, catalogue });
  const rig = {
    lab,
    engine: undefined as unknown as Engine,
    owner: undefined as unknown as Member,
    project_id: '',

    async start(steps: PlannedStep[], given: Partial<StartRequest> & { kind?: Kind; tail?: PlannedStep[] } = {}) {
      const { kind = kinds.pipeline, tail, ...request } = given;
      const defaults = { viewer: rig.owner, project_id: rig.project_id, goal: 'A goal', params: { steps, tail } };
      return (await rig.engine.tasks.start(kind as Kind, { ...defaults, ...request })).id;
    },
    show: (id: string) => lab.admin.api('GET /voyages/:id', { params: { id }, query: { include_obsolete: true } }),
    async until(id: string, holds: (voyage: VoyageDetail) => unknown) {
      let voyage!: VoyageDetail;
      await expect.poll(async () => holds((voyage = await rig.show(id))), { interval: 10 }).toBeTruthy();
      return voyage;
    },
    /** The task once it has ended or waits for someone. */
    settled: (id: string) => rig.until(id, ({ status }) => !isIn('active', status)),
    async run(steps: PlannedStep[], given?: Partial<StartRequest> & { kind?: Kind; tail?: PlannedStep[] }) {
      return rig.settled(await rig.start(steps, given));
    },
    async resume({ id }: { id: string }) {
      await rig.owner.api('POST /voyages/:id/resume', { params: { id } });
      return rig.settled(id);
    },
    async answer({ id, open_ask }: VoyageDetail, choice: string, more = {}) {
      const params = { id, message_id: open_ask!.id };
      await rig.owner.api('POST /voyages/:id/asks/:message_id/answer', { params, body: { choice, ...more } as never });
      return rig.settled(id);
    },
    async logs(id: string) {
      return (await lab.admin.api('GET /voyages/:id/logs', { params: { id }, query: { limit: 200 } })).items;
    },
    watch: (path: string, after?: number, as?: Member) =>
      EventStream.open(`${lab.url}/api${path}`, (as ?? rig.owner).token, after),
  };

  beforeAll(async () => {
    rig.engine = await Engine.open({
      db: lab.db,
      config: lab.config,
      catalogue,
      log: createLogger(lab.config, 'test'),
    });
    rig.owner = await lab.addUser({ name: 'Owner' });
    rig.project_id = (await rig.owner.api('POST /projects', { body: { name: 'Topic' } })).id;
  });
  beforeEach(() => lab.model.reset());
  afterAll(() => rig.engine[Symbol.asyncDispose]());
  return rig;
}

export type Rig = ReturnType<typeof useRig>;

export function onBothTransports(suite: (rig: Rig) => void, options: LabOptions = {}) {
  describe('on PostgreSQL alone', () => suite(useRig(options)));
  describe.skipIf(!hasRedis)('with Redis', () => suite(useRig({ ...options, redis: true })));
}

export const statusesOf = ({ steps }: VoyageDetail) => steps.map(({ status }) => status);
export const refusal = (status: number, code: string) => ({ status, code });
