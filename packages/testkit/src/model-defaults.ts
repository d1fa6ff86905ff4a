import { crc32 } from 'node:zlib';

export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  maxLength?: number;
  format?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

const FORMATS: Record<string, string> = {
  uuid: '00000000-0000-4000-8000-000000000000',
  email: 'someone@example.org',
  uri: 'https://example.org/',
  date: '2020-01-01',
  'date-time': '2020-01-01T00:00:00Z',
};
const MAX_OPTIONAL_DEPTH = 4;
const VECTOR_SIZE = 256;

function sampleNumber(schema: JsonSchema, isInteger: boolean): number {
  const low = schema.minimum ?? schema.exclusiveMinimum ?? -Infinity;
  const high = schema.maximum ?? schema.exclusiveMaximum ?? Infinity;
  // High in its range, so that a stand-in's scores pass the usual thresholds.
  const value = high - low <= 1000 ? low + (high - low) * 0.9 : Math.min(Math.max(1, low + 1), high - 1);
  return isInteger ? Math.floor(value) : value;
}

/** A value that fits a JSON Schema. Patterns are not followed. */
export function sampleOf(schema: JsonSchema, root = schema, name = 'value', depth = 0): unknown {
  const nested = (child: JsonSchema, childName = name): unknown => sampleOf(child, root, childName, depth + 1);
  const isDeep = depth > MAX_OPTIONAL_DEPTH;
  if (schema.$ref) return nested(root.$defs?.[schema.$ref.split('/').at(-1)!] ?? root);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  const option = (schema.anyOf ?? schema.oneOf)?.at(isDeep ? -1 : 0);
  if (option) return nested(option);

  const [type] = [schema.type].flat();
  switch (type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(([key]) => schema.required?.includes(key));
      return Object.fromEntries(fields.map(([key, field]) => [key, nested(field, key)]));
    }
    case 'array': {
      if (schema.prefixItems) return schema.prefixItems.map((item) => nested(item));
      const length = Math.min(schema.minItems || (isDeep ? 0 : 1), schema.maxItems ?? Infinity);
      return Array.from({ length }, (_, index) => nested(schema.items ?? {}, `${name} ${index + 1}`));
    }
    case 'number':
    case 'integer':
      return sampleNumber(schema, type === 'integer');
    case 'boolean':
      return true;
    case 'null':
      return null;
    default: {
      const text = `Stand-in ${name.replaceAll('_', ' ')}`.padEnd(schema.minLength ?? 0, ' and more');
      return FORMATS[schema.format ?? ''] ?? text.slice(0, schema.maxLength);
    }
  }
}

export function sampleText(prompt: string): string {
  const opening = prompt.slice(0, 400).trim().split(/\s+/).slice(0, 24).join(' ');
  return `This reply comes from the stand-in model, which does not reason.\n\nThe request began: "${opening}"`;
}

/** A unit vector of hashed word counts: texts that share words point the same way. */
export function wordVector(text: string): number[] {
  const vector = Array.from({ length: VECTOR_SIZE }, () => 0);
  for (const word of text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? ['']) {
    vector[crc32(word) % VECTOR_SIZE]!++;
  }
  const length = Math.hypot(...vector);
  return vector.map((count) => count / length);
}
