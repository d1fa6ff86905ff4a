import { counted } from '#literature';
import { isInsidePath } from '../places/index.ts';
import { keepFile } from '../records/store.ts';
import type { Bench } from './bench.ts';
import type { JobRow } from './job.ts';

const MAX_FILES = 100;
const MAX_BYTES = 20 * 2 ** 20;

/** Fetches the smallest of the files that a job left in `outputs/`, for the download. The rest stay on the host. */
export async function keepOutputs({ ctx, id, workspace }: Bench, { name }: JobRow): Promise<void> {
  const folder = `${name}/outputs`;
  const { files } = await workspace.list(folder);
  const kept = new Map<string, string>();
  let room = MAX_BYTES;
  for (const { path, size } of files.toSorted((a, b) => a.size - b.size).slice(0, MAX_FILES)) {
    const isWanted = size <= room && isInsidePath(path) && path.startsWith(`${folder}/`);
    const bytes = isWanted && (await workspace.fetch(path, room));
    if (!bytes) continue;
    room -= bytes.length;
    kept.set(`outputs/${name}${path.slice(folder.length)}`, await ctx.files.put(bytes));
  }
  if (kept.size < files.length) ctx.log(`${counted(files.length - kept.size, 'file')} of ${folder} stay on the host.`);
  if (kept.size === 0) return;
  await ctx.commit(async (tx) => {
    for (const [path, file_hash] of kept) await keepFile(tx, id, path, file_hash);
  });
}
