import { sum } from 'es-toolkit';
import { AGENT_LIMITS, type AgentFile } from '#contract';
import { cleanText, type Queries, sql, type Tx } from '#db';
import { ToolError } from '#models';

const UNSAFE = /[\p{C}\\:*?"<>|]|^$|^\s|[\s.]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;
const MAX_NAME_BYTES = 255;

export async function listFiles(db: Queries, run_id: string): Promise<AgentFile[]> {
  const files = await db.rows<Omit<AgentFile, 'url'>>(sql`select path, octet_length(content) as bytes
    from agent_files where run_id = ${run_id} order by path collate "C"`);
  const urlOf = (path: string): string => `/api/agent-tasks/${run_id}/file?path=${encodeURIComponent(path)}`;
  return files.map((file) => ({ ...file, url: urlOf(file.path) }));
}

export async function readFile(db: Queries, run_id: string, path: string): Promise<string | undefined> {
  const file = await db.row<{ content: string }>(
    sql`select content from agent_files where run_id = ${run_id} and path = ${path}`,
  );
  return file?.content;
}

/** People save these files, so a path must stay within its folder, and be allowed on any system. */
function checkedPath(given: string): string {
  const path = given.normalize().replace(/^\.\//, '');
  const isBad = (name: string): boolean => UNSAFE.test(name) || Buffer.byteLength(name) > MAX_NAME_BYTES;
  if (path.length > AGENT_LIMITS.path_chars || path.split('/').some(isBad)) {
    throw new ToolError(
      `A path is relative, such as notes/survey.md, with at most ${AGENT_LIMITS.path_chars} characters, no "..", and none of \\ : * ? " < > |.`,
    );
  }
  return path;
}

function clash(a: string, b: string): boolean {
  const [first, second] = [`${a.toLowerCase()}/`, `${b.toLowerCase()}/`];
  return a !== b && (first.startsWith(second) || second.startsWith(first));
}

/** A task's own files. Writes are held until `save`, so that they are committed with the step that made them. */
export class Folder {
  readonly #db: Queries;
  readonly #run_id: string;
  readonly #bytes: Map<string, number>;
  readonly #unsaved = new Map<string, string>();

  private constructor(db: Queries, run_id: string, files: AgentFile[]) {
    this.#db = db;
    this.#run_id = run_id;
    this.#bytes = new Map(files.map(({ path, bytes }) => [path, bytes]));
  }

  static async open(db: Queries, run_id: string): Promise<Folder> {
    return new Folder(db, run_id, await listFiles(db, run_id));
  }

  list(): string {
    return Array.from(this.#bytes, ([path, bytes]) => `${path} (${bytes} bytes)`)
      .toSorted()
      .join('\n');
  }

  has(path: string): boolean {
    return this.#bytes.has(checkedPath(path));
  }

  async read(given: string): Promise<string> {
    const path = checkedPath(given);
    const content = this.#unsaved.get(path) ?? (await readFile(this.#db, this.#run_id, path));
    if (content === undefined) throw new ToolError(`There is no file ${path}. Use list_files.`);
    return content;
  }

  /** Says what was written. */
  write(given: string, text: string): string {
    const { files, file_bytes, total_bytes } = AGENT_LIMITS;
    const [path, content] = [checkedPath(given), cleanText(text)];
    const bytes = Buffer.byteLength(content);
    const rival = this.#bytes.keys().find((other) => clash(path, other));
    if (rival) throw new ToolError(`${path} cannot stand beside the file ${rival}. Choose another path.`);
    if (!this.#bytes.has(path) && this.#bytes.size >= files) throw new ToolError(`A task has at most ${files} files.`);
    if (bytes > file_bytes) throw new ToolError(`A file has at most ${file_bytes} bytes. Start another.`);
    if (sum([...this.#bytes.values()]) - (this.#bytes.get(path) ?? 0) + bytes > total_bytes) {
      throw new ToolError(`A task's files have at most ${total_bytes} bytes together.`);
    }
    this.#bytes.set(path, bytes);
    this.#unsaved.set(path, content);
    return `${path} now has ${bytes} bytes.`;
  }

  async save(tx: Tx): Promise<void> {
    for (const [path, content] of this.#unsaved) {
      await tx.execute(sql`insert into agent_files (run_id, path, content) values (${this.#run_id}, ${path}, ${content})
        on conflict (run_id, path) do update set content = excluded.content`);
    }
    this.#unsaved.clear();
  }
}
