import { afterAll, beforeAll, beforeEach } from 'vitest';
import { loadConfig } from '#config';
import { createSources, type Sources } from '#literature';
import { createTestDatabase, type SourceStandIn, startSourceStandIn, type TestDatabase } from '#testkit';

export const everything = { categories: [], keywords: [], from: new Date(0), to: new Date('2100-01-01') };
export const firstPage = { start: 0, size: 100, order: 'oldest' } as const;

/** The real clients, on a stand-in that forgets its rules and requests before each test. */
export function useSources() {
  const world = {
    with(env: Record<string, string>) {
      const config = loadConfig({ ...world.standIn.env, ASTROLABE_SECRET: 's'.repeat(32), ...env });
      return createSources({ db: world.db, config });
    },
  } as Sources & { db: TestDatabase; standIn: SourceStandIn; with(env: Record<string, string>): Sources };

  beforeAll(async () => {
    [world.db, world.standIn] = await Promise.all([createTestDatabase(), startSourceStandIn()]);
    Object.assign(world, world.with({}));
  });
  beforeEach(async () => {
    world.standIn.heal();
    world.standIn.requests.length = 0;
    await world.db.orm.SourcePace.where((pace) => pace.source.neq('')).deleteAll();
  });
  afterAll(() => Promise.all([world.db.drop(), world.standIn.close()]));
  return world;
}
