import { randomUUID } from 'node:crypto';
import { snakeCase } from 'es-toolkit';
import { sampleOf } from '../../../../packages/testkit/src/model-defaults.ts';
import type { Input, Route, Schema } from './routes.ts';

/** Ids by the word for their kind in a path, such as `projects`. */
export type Records = Record<string, string>;

export interface Field {
  name: string;
  schema: Schema;
  /** For an id, the key of its record. */
  kind?: string;
  value: unknown;
}

export const FINGERPRINT = `SHA256:${'A'.repeat(43)}`;

/** Values for the fields whose rules a JSON Schema does not give, by name. */
const EXAMPLES: Record<string, unknown> = {
  categories: ['cs.CL'],
  password: 'a password for the sweep',
  stage: 'default',
  fingerprint: FINGERPRINT,
  subject: 'a'.repeat(32),
  email: 'admin@example.org',
  path: 'main.tex',
  file: 'curve.svg',
  number: '1',
  round: '1',
  api_key: 'a-key',
  version: 1,
  digest_time: '08:00',
};

/** What a call needs besides its required fields. */
const BODIES: Record<string, object> = {
  'POST /skills': { body: 'Be brief.', targets: ['llm.complete'] },
  'POST /projects/:id/experiments': { goal: 'Measure it' },
};

/** The fields that make the server call out. They always name our stand-in, and are never varied. */
const OUTWARD = /^(address|host|hostname|port|.*url)$/;

const KINDS: Record<string, string> = { library: 'libraries', from_step: 'steps', from_task: 'agent-tasks' };

const optionsOf = (schema: Schema): Schema[] => schema.anyOf ?? schema.oneOf ?? [];

/** Makes the requests of one route out of its schema and somebody's records. */
export class Inputs {
  constructor(
    readonly route: Route,
    readonly records: Records,
    readonly stand_in: URL,
  ) {}

  valid(): Input {
    return this.#valid(this.route.schema, '') as Input;
  }

  /** The valid input with one field at a time, optional ones too, set to each value that `vary` gives for it. */
  varied(vary: (field: Field) => unknown[]): Input[] {
    return this.#varied(this.route.schema, '', vary) as Input[];
  }

  /** A path names the kind of each id just before it. Elsewhere the field's name does. */
  kindOf(name: string): string {
    const word = snakeCase(name).replace(/_ids?$/, '');
    return new RegExp(`([\\w-]+)/:${name}\\b`).exec(this.route.name)?.[1] ?? KINDS[word] ?? `${word}s`;
  }

  #valid(schema: Schema, name: string): unknown {
    const { hostname, port, href } = this.stand_in;
    if (OUTWARD.test(name)) return name === 'port' ? Number(port) : name.endsWith('url') ? href : hostname;
    if (optionsOf(schema).length > 0) return this.#valid(optionsOf(schema)[0]!, name);
    if (schema.format === 'uuid') return this.records[this.kindOf(name)] ?? randomUUID();
    if (schema.properties) {
      const needed = Object.entries(schema.properties).filter(
        ([key]) => schema.required?.includes(key) || key === 'port',
      );
      const fields = Object.fromEntries(needed.map(([key, field]) => [key, this.#valid(field, key)]));
      return name === 'body' ? { ...fields, ...BODIES[this.route.name] } : fields;
    }
    if (name in EXAMPLES && !schema.enum) return schema.items ? [EXAMPLES[name]].flat() : [EXAMPLES[name]].flat()[0];
    return schema.items ? [this.#valid(schema.items, name)] : sampleOf(schema, schema, name);
  }

  #varied(schema: Schema, name: string, vary: (field: Field) => unknown[]): unknown[] {
    if (OUTWARD.test(name) || schema.type === 'null') return [];
    if (optionsOf(schema).length > 0) return optionsOf(schema).flatMap((option) => this.#varied(option, name, vary));
    if (schema.items) return this.#varied(schema.items, name, vary).map((item) => [item]);
    const value = this.#valid(schema, name);
    if (!schema.properties)
      return vary({ name, schema, value, kind: schema.format === 'uuid' ? this.kindOf(name) : undefined });
    return Object.entries(schema.properties).flatMap(([key, field]) =>
      this.#varied(field, key, vary).map((other) => ({ ...(value as object), [key]: other })),
    );
  }
}

const UNRULY = `\0\ud800'"\\%_ :*&|!(<\r\n`;
const cursorOf = (position: unknown): string => Buffer.from(JSON.stringify(position)).toString('base64url');
const CURSORS = ['\0', -1, 1.5, 2 ** 52, 1e99, null, ['\0', randomUUID()], [1e99, randomUUID()]].map(cursorOf);

/** What a field may be sent that its code did not think of. */
export function awkward({ name, schema, kind, value }: Field): unknown[] {
  if (name === 'cursor') return ['nonsense', ...CURSORS];
  if (kind) return [randomUUID(), UNRULY];
  if (schema.enum) return schema.enum.slice(1);
  if (schema.format === 'date') return ['0000-01-01', '9999-12-31'];
  if (schema.type === 'string') return [`${String(value)}${UNRULY}`];
  if (schema.type === 'boolean') return [!schema.default];
  if (schema.type === 'object') return [{ [UNRULY]: UNRULY }];
  if (name === 'limit' || 'const' in schema) return [];
  return [schema.minimum ?? Number.MIN_SAFE_INTEGER, schema.maximum ?? Number.MAX_SAFE_INTEGER];
}

/** A body of another type, and one whose every field is; a query whose every parameter is repeated. */
export function mistyped({ schema }: Route, valid: Input): Input[] {
  const { query, body } = schema.properties!;
  const each = (part: Schema, value: unknown) =>
    Object.fromEntries(Object.keys(part.properties ?? {}).map((key) => [key, value]));
  const bodies = body ? [null, [], each(body, [{}])] : [];
  return [{ ...valid, query: each(query!, ['1', '2']) }, ...bodies.map((other) => ({ ...valid, body: other }))];
}
