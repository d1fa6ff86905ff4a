import { z } from 'zod';
import { StartupError } from '#config';
import { isKnownSchema } from '#db';

export const MANIFEST = 'manifest.json';
/** Raise it with any change that an earlier version would misread, and go on reading the earlier formats. */
export const FORMAT = 1;

/** What every format begins with. */
const Origin = z.object({ format: z.int(), version: z.string(), schema: z.string() });

const Manifest = Origin.extend({
  created_at: z.string(),
  secret: z.string(),
  /** The columns of each table, in the order of its rows' fields. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

export function parseManifest(json: unknown): Manifest {
  const { format, version, schema } = Origin.parse(json);
  if (format <= FORMAT && isKnownSchema(schema)) return Manifest.parse(json);
  throw new StartupError(
    `This backup was made by a newer or altered version of Astrolabe (${version}). Restore it with that version.`,
  );
}
