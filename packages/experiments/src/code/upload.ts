import { isUtf8 } from 'node:buffer';
import { sumBy, uniqBy } from 'es-toolkit';
import { ApiError, invalid, type StartingCode } from '#contract';
import { cleanText, newId, sql, toJson, type Viewer } from '#db';
import type { Host } from '#engine';
import { joinedProject } from '#lab';
import { openZip, type ZipEntry } from '#literature';
import { isInsidePath } from '../places/index.ts';

const MAX_FILES = 2000;
const MAX_BYTES = 50 * 2 ** 20;
/** Larger files are run with the rest, but neither shown nor edited. */
const MAX_TEXT_BYTES = 2 ** 20;
const LEFT_OUT = /(?:^|\/)(?:__pycache__|node_modules|venv)\/|\.pyc$/;
const SOURCE = /(?:\.(?:sh|py)|(?:^|\/)requirements[^/]*\.txt)$/;

const refuse = (message: string): ApiError => invalid({ field: 'file', message });

/** A zip of a folder has that folder's name before every path. */
function withoutWrapper(files: ZipEntry[]): ZipEntry[] {
  const wrapper = /^[^/]+\//.exec(files[0]!.name)?.[0];
  if (!wrapper || !files.every(({ name }) => name.startsWith(wrapper))) return files;
  return files.map((file) => ({ ...file, name: file.name.slice(wrapper.length) }));
}

/** As Windows saves them, scripts do not run, and no edit of a model's would match. Data files stay as they are. */
function asOnLinux(path: string, bytes: Buffer): Buffer {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  if (!SOURCE.test(path) || !(isUtf16 || isUtf8(bytes))) return bytes;
  return Buffer.from(new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes).replaceAll(/\r\n?/g, '\n'));
}

function checked(listed: ZipEntry[]): ZipEntry[] {
  const files = uniqBy(listed, ({ name }) => name).filter(({ name }) => !LEFT_OUT.test(name));
  if (files.length === 0) throw refuse('has no code in it');
  if (files.length > MAX_FILES || sumBy(files, ({ size }) => size) > MAX_BYTES) {
    const message = 'Starting code may have 2,000 files and 50 MB. Put data on the host, and give its path instead.';
    throw new ApiError(413, 'CODE_TOO_LARGE', message);
  }
  const odd = files.find(({ name }) => !isInsidePath(name));
  if (odd) throw refuse(`has a path that cannot be used: ${JSON.stringify(odd.name.slice(0, 200))}`);
  const link = files.find(({ is_link }) => is_link);
  if (link) throw refuse(`has a link, ${link.name}. Zip what it leads to, or give that as a dataset's path`);
  return withoutWrapper(files);
}

export async function uploadCode(
  { db, files }: Host,
  viewer: Viewer,
  project_id: string,
  { filename, stream }: { filename: string; stream: AsyncIterable<Uint8Array> },
): Promise<StartingCode> {
  await joinedProject(db, viewer, project_id);
  const name = cleanText(filename).slice(0, 200);
  using upload = await openZip(files.path(await files.put(stream)));
  const stored: { path: string; size: number; is_text: boolean; file_hash: string }[] = [];
  for (const file of checked(upload.entries)) {
    const unpacked = await file.bytes().catch(({ message }: Error) => {
      throw refuse(`has a file that cannot be read, ${file.name}. ${message}`);
    });
    const bytes = asOnLinux(file.name, unpacked);
    const is_text = bytes.length <= MAX_TEXT_BYTES && isUtf8(bytes) && !bytes.includes(0);
    stored.push({ path: file.name, size: bytes.length, is_text, file_hash: await files.put(bytes) });
  }

  const id = newId();
  await db.transaction(async (tx) => {
    await tx.execute(sql`delete from starting_codes code where project_id = ${project_id}
      and created_at < now() - interval '7 days' and not exists (select from experiments where code_id = code.id)`);
    await tx.execute(sql`insert into starting_codes (id, project_id, name) values (${id}, ${project_id}, ${name})`);
    await tx.execute(sql`insert into starting_files (code_id, path, size, is_text, file_hash) select ${id}, file.*
      from json_to_recordset(${toJson(stored)}) as file(path text, size int, is_text boolean, file_hash text)`);
  });
  return { id, name, file_count: stored.length, size: sumBy(stored, ({ size }) => size) };
}
