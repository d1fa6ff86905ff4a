import type { CodeFile } from '#contract';
import { type FileStore, type Queries, sql } from '#db';

interface StartingFile {
  path: string;
  size: number;
  is_text: boolean;
  file_hash: string;
}

/** Paths with their text, or with null where a file of the starting code was removed. */
export type Written = [path: string, text: string | null][];

/** Beyond this many changed lines, a file counts as written anew. */
const MAX_EDIT_LENGTH = 2000;

/** One version of an experiment's code: what a model wrote, laid over the lab's starting code. */
export class Code {
  readonly #files: FileStore;
  readonly #starting: Map<string, StartingFile>;
  readonly #written: Map<string, string | null>;

  /** Without a round, the starting code alone. */
  static async load({ db, files }: { db: Queries; files: FileStore }, id: string, round: number | null): Promise<Code> {
    const starting = await db.rows<StartingFile>(sql`select path, size, is_text, file_hash from starting_files
      where code_id = (select code_id from experiments where id = ${id})`);
    const row = await db.row<{ written: Written }>(sql`select written from experiment_rounds
      where experiment_id = ${id} and number = ${round}`);
    return new Code(files, new Map(starting.map((file) => [file.path, file])), row?.written ?? []);
  }

  private constructor(files: FileStore, starting: Map<string, StartingFile>, written: Written) {
    this.#files = files;
    this.#starting = starting;
    this.#written = new Map(written);
  }

  get written(): Written {
    return [...this.#written].filter(([path, text]) => text !== null || this.#starting.has(path));
  }

  get paths(): string[] {
    const all = new Set([...this.#starting.keys(), ...this.#written.keys()]);
    return [...all].filter((path) => this.has(path)).toSorted();
  }

  with(changes: Written): Code {
    return new Code(this.#files, this.#starting, [...this.#written, ...changes]);
  }

  has(path: string): boolean {
    return this.#written.has(path) ? this.wasWritten(path) : this.#starting.has(path);
  }

  wasWritten(path: string): boolean {
    return typeof this.#written.get(path) === 'string';
  }

  isText(path: string): boolean {
    return this.has(path) && (this.wasWritten(path) || this.#starting.get(path)!.is_text);
  }

  size(path: string): number {
    return this.wasWritten(path) ? Buffer.byteLength(this.#written.get(path)!) : this.#starting.get(path)!.size;
  }

  async bytes(path: string): Promise<Buffer> {
    if (this.wasWritten(path)) return Buffer.from(this.#written.get(path)!);
    return this.#files.read(this.#starting.get(path)!.file_hash);
  }

  async text(path: string): Promise<string | null> {
    return this.isText(path) ? (await this.bytes(path)).toString() : null;
  }

  #changeOf(parent: Code, path: string): CodeFile['change'] {
    if (!parent.has(path)) return 'added';
    if (!this.has(path)) return 'removed';
    return this.#written.get(path) === parent.#written.get(path) ? null : 'changed';
  }

  comparedWith(parent: Code): CodeFile[] {
    return [...new Set([...this.paths, ...parent.paths])]
      .toSorted()
      .map((path) => ({ path, size: this.has(path) ? this.size(path) : 0, change: this.#changeOf(parent, path) }));
  }

  async diff(parent: Code, path: string): Promise<string | null> {
    if (!this.#changeOf(parent, path)) return null;
    const [before, after] = [(await parent.text(path)) ?? '', (await this.text(path)) ?? ''];
    const { createPatch, OMIT_HEADERS } = await import('diff');
    const options = { headerOptions: OMIT_HEADERS, maxEditLength: MAX_EDIT_LENGTH };
    const marked = (mark: string, text: string): string => text.replaceAll(/^(?=[^])/gm, mark);
    return createPatch(path, before, after, '', '', options) ?? `${marked('-', before)}\n${marked('+', after)}`;
  }
}
