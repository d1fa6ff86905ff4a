import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { ApiError, type ManuscriptBuild, notFound } from '#contract';
import { cleanText, type Queries, sql, toJson, type Viewer } from '#db';
import type { Host } from '#engine';
import { type Compilation, type Compiled, compileTex } from '../tex/index.ts';
import { BUILD, kept, loadBuild, visibleManuscript } from './read.ts';
import { type Bench, benchOf } from './revise.ts';
import { loadSource, type Source } from './versions.ts';

export type Press = Pick<Host, 'config' | 'files' | 'use'> & { signal?: AbortSignal };

/** TeX keeps a core busy. */
const createTurns = (): LimitFunction => pLimit(Math.max(2, availableParallelism()));
const createBuilding = (): Map<string, Promise<ManuscriptBuild>> => new Map();

/** With `replaced`, it only tries how the source would compile with these texts. */
export function compileSource(press: Press, source: Source, replaced?: Map<string, string>): Promise<Compiled> {
  const files: Compilation['files'] = new Map(
    source.files.map(({ path, file_hash }) => [path, press.files.path(file_hash)]),
  );
  for (const [path, text] of replaced ?? []) files.set(path, Buffer.from(text));
  const texts = new Map([...source.texts, ...(replaced ?? [])]);
  const { signal, config } = press;
  return press.use(createTurns)(() =>
    compileTex({
      main_file: source.main_file,
      files,
      texts,
      trial: Boolean(replaced),
      hidden: [config.data_dir],
      signal,
    }),
  );
}

/** A version that compiled is not compiled again. One that failed is, since TeX may have gained a package. */
export async function buildVersion(press: Press, bench: Bench, id: string, version: number): Promise<ManuscriptBuild> {
  const stored = sql`select ${BUILD} from manuscript_builds where manuscript_id = ${id} and version = ${version}`;
  const earlier = await bench.db.row<ManuscriptBuild>(stored);
  if (earlier?.ok) return earlier;
  const { pdf, pages, diagnostics, log } = await compileSource(press, await loadSource(bench, id, version));
  const file_hash = pdf && (await bench.files.put(pdf));
  return bench.commit(async (tx) => {
    await tx.execute(
      sql`update manuscript_builds set log = '' where manuscript_id = ${id} and version < ${version} and log <> ''`,
    );
    await tx.execute(sql`insert into manuscript_builds as build (manuscript_id, version, ok, diagnostics, log, pages, file_hash)
      values (${id}, ${version}, ${pdf !== null}, ${toJson(diagnostics)}, ${cleanText(log)}, ${pages}, ${file_hash})
      on conflict (manuscript_id, version) do update set (ok, diagnostics, log, pages, file_hash, created_at) =
        (excluded.ok, excluded.diagnostics, excluded.log, excluded.pages, excluded.file_hash, now())
      where not build.ok`);
    return (await tx.row<ManuscriptBuild>(stored))!;
  });
}

/** Those who ask for the same version at once wait for one compile. */
export function buildOnce(host: Host, id: string, version: number): Promise<ManuscriptBuild> {
  const building = host.use(createBuilding);
  return building.getOrInsertComputed(`${id}/${version}`, (key) =>
    buildVersion(host, benchOf(host), id, version).finally(() => building.delete(key)),
  );
}

export async function compileManuscript(host: Host, viewer: Viewer, id: string): Promise<ManuscriptBuild> {
  return buildOnce(host, id, kept(await visibleManuscript(host.db, viewer, id)).version);
}

export async function findPdf(
  db: Queries,
  viewer: Viewer,
  id: string,
  version: number | undefined,
): Promise<{ filename: string; file_hash: string }> {
  const manuscript = await visibleManuscript(db, viewer, id);
  const build = await loadBuild(db, id, version ?? manuscript.version);
  if (!build?.file_hash) throw new ApiError(404, 'PDF_NOT_FOUND', 'This version has no PDF. Compile it first.');
  return { filename: `${manuscript.title.slice(0, 80)} v${build.version}.pdf`, file_hash: build.file_hash };
}

export async function latestLog(db: Queries, viewer: Viewer, id: string): Promise<string> {
  await visibleManuscript(db, viewer, id);
  const build = await db.row<{ log: string }>(
    sql`select log from manuscript_builds where manuscript_id = ${id} order by version desc limit 1`,
  );
  if (!build) throw notFound('log');
  return build.log;
}
