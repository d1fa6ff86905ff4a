import { posix } from 'node:path';
import { entriesOf, readBibItem } from './bibliography.ts';
import * as tex from './commands.ts';
import type { BibEntry, Citation, Figure, FileUse, LatexDocument, Named, Place } from './document.ts';
import { type Folder, GRAPHICS } from './files.ts';
import { type Piece, plainText } from './prose.ts';
import type { Stream } from './stream.ts';
import { isSign, spell, type Token, tokenize } from './tokens.ts';

type Found = Pick<LatexDocument, 'citations' | 'entries' | 'labels' | 'refs' | 'figures' | 'missing'>;

/** Reads the commands that point somewhere: to a work, a label, a picture or another file. */
export class Links {
  readonly #folder: Folder;
  readonly #main: string;
  readonly #stream: Stream;
  readonly #tokens = new Map<string, Token[]>();
  /** Of `\graphicspath`. */
  readonly #folders = new Set<string>();

  readonly #citations: Citation[] = [];
  readonly #items: (Place & { key: string; blocks: Piece[][] })[] = [];
  readonly #bibliographies: FileUse[] = [];
  readonly #embedded = new Map<string, Place & { text: string }>();
  readonly #labels: Named[] = [];
  readonly #refs: Named[] = [];
  readonly #figures: Figure[] = [];
  readonly #missing: FileUse[] = [];

  constructor(folder: Folder, main: string, stream: Stream) {
    this.#folder = folder;
    this.#main = main;
    this.#stream = stream;
  }

  async found(): Promise<Found> {
    return {
      citations: this.#citations,
      entries: await this.#entries(),
      labels: this.#labels,
      refs: this.#refs,
      figures: this.#figures,
      missing: this.#missing,
    };
  }

  tokensOf(path: string): Token[] {
    return this.#tokens.getOrInsertComputed(path, () => tokenize(path, this.#folder.text(path)));
  }

  /** The commands that leave nothing in the text. */
  readonly silent: Record<string, (token: Token) => void> = {
    usepackage: () => {
      this.#stream.options();
      const own = namesIn(this.#stream.name()).flatMap((name) => this.#folder.find(`${name}.sty`, []) ?? []);
      for (const path of own) this.#stream.borrowFrom(this.tokensOf(path));
    },
    label: ({ file, line }) => {
      this.#stream.option();
      this.#labels.push({ name: this.#stream.name(), file, line });
    },
    hyperref: ({ file, line }) => {
      const name = spell(this.#stream.option() ?? []);
      if (name) this.#refs.push({ name, file, line });
    },
    includegraphics: (token) => this.#figure(token),
    includesvg: (token) => this.#figure(token),
    includepdf: (token) => this.#figure(token),
    graphicspath: () => {
      for (const folder of this.#stream.name().split(/[{}]/)) this.#folders.add(folder.trim());
    },
    IfFileExists: ({ file }) => this.#ifExists(file),
    InputIfFileExists: ({ file }) => this.#ifExists(file, { input: true }),
    bibliography: (token) => this.#bibliography(token),
    addbibresource: (token) => this.#bibliography(token),
  };

  /** Gives what stands for it in the text. */
  cite({ value: command, file, line }: Token): Piece {
    const stream = this.#stream;
    stream.accept('*');
    // The note of apacite's `\cite<see>{key}`.
    if (stream.peek()?.value.startsWith('<')) stream.takeWhile((token) => !isSign(token, '{') && !isSign(token, '['));
    const isMultiple = tex.MULTI_CITE.test(command);
    if (isMultiple) while (stream.option('(', ')'));
    const keys: string[] = [];
    do {
      stream.options();
      if (tex.KEY_IS_SECOND.test(command)) {
        stream.argument();
        stream.options();
      }
      keys.push(...namesIn(stream.name()).filter((key) => !key.includes('#')));
    } while (isMultiple && ['{', '['].some((sign) => isSign(stream.peek(), sign)));

    const cited = keys.map((key) => ({ key, command, file, line, sentence: '' }));
    for (const citation of cited) this.#citations.push(citation);
    const onSentence = (sentence: string): void => cited.forEach((citation) => (citation.sentence = sentence));
    return { file, line, text: command === 'nocite' ? '' : `[${keys.join(', ')}]`, opaque: true, onSentence };
  }

  /** Gives what stands for it in the text. */
  ref({ value: command, file, line }: Token): Piece {
    this.#stream.options();
    const first = this.#stream.name();
    const listed = /^[cC]|cref/.test(command) ? namesIn(first) : [first];
    const names = command.endsWith('range') ? [first, this.#stream.name()] : listed;
    for (const name of names) this.#refs.push({ name, file, line });
    return { file, line, text: `⟨${names.join(', ')}⟩`, opaque: true };
  }

  input({ value: command, file, line }: Token): void {
    this.#stream.accept('*');
    const folder = /import|from/.test(command) ? this.#stream.name() : '';
    const path = posix.join(folder, this.#stream.name());
    const found = this.#folder.find(path, ['.tex'], this.#foldersFrom(file));
    if (found) this.#stream.push(this.tokensOf(found));
    else if (!/^(?:glyphtounicode|pdfcolor|epsf|xy)\b/.test(path)) this.#missing.push({ path, file, line });
  }

  embed({ value, file, line }: Token): void {
    this.#embedded.set(value.split('\n', 1)[0]!, { file, line, text: value });
  }

  /** Gives the block that takes the item's text. */
  bibitem({ file, line }: Token): Piece[] {
    this.#stream.options();
    this.#items.push({ key: this.#stream.name(), file, line, blocks: [] });
    return this.newBlock();
  }

  newBlock(): Piece[] {
    const block: Piece[] = [];
    this.#items.at(-1)?.blocks.push(block);
    return block;
  }

  #figure({ file, line }: Token): void {
    this.#stream.options();
    const path = this.#stream.name();
    this.#figures.push({ path, found: this.#folder.find(path, GRAPHICS, this.#foldersFrom(file)), file, line });
  }

  #ifExists(file: string, { input = false } = {}): void {
    const found = this.#folder.find(this.#stream.name(), ['.tex'], this.#foldersFrom(file));
    const [present, absent] = [this.#stream.argument(), this.#stream.argument()];
    if (found && input) this.#stream.push(this.tokensOf(found));
    this.#stream.push(found ? present : absent);
  }

  #foldersFrom(file: string): string[] {
    return [...this.#folders, posix.relative(posix.dirname(this.#main), posix.dirname(file))];
  }

  #bibliography({ file, line }: Token): void {
    this.#stream.options();
    const paths = namesIn(this.#stream.name());
    // Sources from arXiv bring the finished list in place of their `.bib` files.
    const finished = this.#folder.find(posix.basename(this.#main, '.tex'), ['.bbl']);
    if (finished?.endsWith('.bbl') && !paths.some((path) => this.#folder.find(path, ['.bib']))) {
      this.#stream.push(this.tokensOf(finished));
    } else {
      for (const path of paths) this.#bibliographies.push({ path, file, line });
    }
  }

  async #entries(): Promise<BibEntry[]> {
    const lists: BibEntry[][] = [];
    const seen = new Set<string>();
    for (const use of this.#bibliographies) {
      const found = this.#folder.find(use.path, ['.bib']);
      const embedded = this.#embedded.get(use.path) ?? this.#embedded.get(`${use.path}.bib`);
      if (seen.has(found ?? use.path)) continue;
      seen.add(found ?? use.path);
      if (found) lists.push(await entriesOf(found, this.#folder.text(found)));
      else if (embedded) lists.push(await entriesOf(embedded.file, embedded.text, embedded.line));
      else this.#missing.push(use);
    }
    const items = this.#items.map(({ blocks, ...item }) => ({
      ...item,
      is_printed: true,
      read: () => readBibItem(item.key, blocks.map(plainText)),
    }));
    return [...lists.flat(), ...items];
  }
}

function namesIn(list: string): string[] {
  return list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}
