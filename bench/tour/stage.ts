import { join } from 'node:path';
import { catalogue } from '#kinds';
import { playEveryPart, type ProcessLab, startProcessLab } from '#testkit';
import { LEGS } from './legs.ts';

/** A lab in which every kind can run. Its processes are still to be spawned. */
export async function startStage(more?: Record<string, string>): Promise<ProcessLab> {
  const missing = catalogue.kinds.map(({ name }) => name).filter((name) => !Object.hasOwn(LEGS, name));
  if (missing.length > 0) throw new Error(`${join(import.meta.dirname, 'legs.ts')} lacks ${missing.join(', ')}.`);
  const env = { ASTROLABE_EMBEDDING_MODEL: 'stand-in', ASTROLABE_MODEL_VISION: 'on', ...more };
  const lab = await startProcessLab({ env });
  playEveryPart(lab.model);
  lab.sources.papers = [];
  return lab;
}
