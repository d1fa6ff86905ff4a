import type { Config } from '#config';
import { connect } from '#db';
import { describeError } from '#engine';
import { hasDatabase, openDatabase } from '../services.ts';
import { fail, type Finding, warn } from './finding.ts';
import { checkAddress, checkDisk, checkSandbox, checkTypesetting } from './machine.ts';
import { checkModels, checkSources } from './outside.ts';
import { checkDatabase, checkQueue, checkWorkers } from './servers.ts';

export interface Options {
  /** Calls no model and no source. */
  offline?: true;
}

/** A check that breaks is a finding too, and the others still run. */
async function attempt(subject: string, check: () => Promise<Finding | Finding[]>): Promise<Finding[]> {
  return [await check().catch((error: unknown) => fail(subject, describeError(error)))].flat();
}

/** The database, and all that cannot be checked without it. */
async function* examineLab(given: Config, { offline }: Options): AsyncIterable<Finding> {
  await using opened = new AsyncDisposableStack();
  const unchecked = warn(
    'Others',
    'The queue, workers, sandbox, models and sources are checked once the database works.',
  );
  if (!hasDatabase(given)) {
    return yield* [
      fail(
        'Database',
        `There is none in ${given.data_dir} yet.`,
        'Run `astrolabe start`, or check ASTROLABE_DATA_DIR.',
      ),
      unchecked,
    ];
  }
  let config;
  try {
    ({ config } = opened.use(await openDatabase(given)));
  } catch (error) {
    const fix = given.database_url && 'Check that PostgreSQL runs, and that DATABASE_URL names it rightly.';
    return yield* [fail('Database', describeError(error), fix), unchecked];
  }
  const db = opened.adopt(connect(config.database_url), (connected) => connected.close());
  const [database] = await attempt('Database', () => checkDatabase(db));
  yield database!;
  if (database!.level === 'fail') return yield unchecked;
  yield* await attempt('Queue', () => checkQueue(config, db));
  yield* await attempt('Workers', () => checkWorkers(config, db));
  yield* await attempt('Sandbox', () => checkSandbox(db));
  if (offline) return;
  const outside = [
    attempt('Models', () => checkModels(config, db)),
    attempt('Sources', () => checkSources(config, db)),
  ];
  for (const findings of outside) yield* await findings;
}

/** It neither creates nor migrates a database. */
export async function* examine(config: Config, options: Options): AsyncIterable<Finding> {
  yield* await attempt('Disk', () => checkDisk(config));
  yield checkAddress(config);
  yield* await attempt('TeX', checkTypesetting);
  yield* examineLab(config, options);
}
