import { posix } from 'node:path';
import type { SourceFile } from './document.ts';

export const GRAPHICS = ['.pdf', '.png', '.jpg', '.jpeg', '.eps', '.svg', '.PDF', '.PNG', '.JPG', '.JPEG'];

/** Finds files as TeX does, which runs in the folder of the main file. */
export class Folder {
  readonly #texts: Map<string, string | null>;
  readonly #root: string;

  constructor(files: readonly SourceFile[], main: string) {
    this.#texts = new Map(files.map(({ path, text }) => [path, text]));
    this.#root = posix.dirname(main);
  }

  find(name: string, extensions: string[], folders: string[] = []): string | null {
    const bare = name.replace(/["{}]/g, '').replaceAll('\\_', '_');
    const paths = ['', ...folders].flatMap((folder) =>
      [...extensions, ''].map((extension) => posix.join(this.#root, folder, bare + extension)),
    );
    // An editor such as Overleaf runs TeX at the top of the project, wherever the main file is.
    const fromTop = [...extensions, ''].map((extension) => posix.normalize(bare + extension));
    return [...paths, ...fromTop].find((path) => this.#texts.has(path)) ?? null;
  }

  text(path: string): string {
    return this.#texts.get(path) ?? '';
  }
}
