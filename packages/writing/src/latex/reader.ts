import { posix } from 'node:path';
import { decodeTex } from '#literature';
import { entriesOf, readBibItem } from './bibliography.ts';
import * as tex from './commands.ts';
import type {
  BibEntry,
  Citation,
  Figure,
  FileUse,
  Marked,
  LatexDocument,
  Named,
  Place,
  SourceFile,
} from './document.ts';
import { Folder, GRAPHICS } from './files.ts';
import { Outline, type TableCell } from './outline.ts';
import { type Piece, plainText } from './prose.ts';
import { Stream } from './stream.ts';
import { isSign, spell, type Token, tokenize } from './tokens.ts';

const MAX_COLUMNS = 100;

/**
 * Reads a manuscript as TeX would meet it, without running TeX. `main` may also be a fragment, such as one section.
 * Throws a `LatexError` if it never ends.
 */
export function readLatex(files: readonly SourceFile[], main: string): Promise<LatexDocument> {
  return new Reader(new Folder(files, main), main).read();
}

class Reader {
  readonly #folder: Folder;
  readonly #main: string;
  readonly #stream = new Stream((command) => this.#handler(command) !== undefined);
  readonly #outline = new Outline();
  readonly #tokens = new Map<string, Token[]>();

  #title = '';
  readonly #citations: Citation[] = [];
  readonly #items: (Place & { key: string; blocks: Piece[][] })[] = [];
  readonly #bibliographies: FileUse[] = [];
  readonly #embedded = new Map<string, Place & { text: string }>();
  readonly #labels: Named[] = [];
  readonly #refs: Named[] = [];
  readonly #figures: Figure[] = [];
  readonly #results: (Marked & Named)[] = [];
  readonly #unverified: Marked[] = [];
  readonly #missing: FileUse[] = [];
  /** Of `\graphicspath` and `\import`. */
  readonly #folders = new Set<string>();

  /** Where text goes: the open paragraph, cell or argument. */
  #pieces: Piece[] = [];
  #mode: 'preamble' | 'body' | 'argument' | 'formula' | 'drawing' | 'bibliography' = 'body';
  #inMaths = false;
  #rows: TableCell[][] = [];
  /** A table within a cell only breaks that cell's lines. */
  #tableDepth = 0;

  constructor(folder: Folder, main: string) {
    this.#folder = folder;
    this.#main = main;
  }

  async read(): Promise<LatexDocument> {
    this.#stream.run(this.#tokensOf(this.#main), (token) => this.#take(token));
    if (this.#tableDepth > 0) this.#outline.table(this.#rows);
    else this.#endParagraph();
    return {
      title: this.#title,
      passages: this.#outline.passages,
      citations: this.#citations,
      entries: await this.#entries(),
      labels: this.#labels,
      refs: this.#refs,
      figures: this.#figures,
      numbers: this.#outline.numbers,
      results: this.#results,
      unverified: this.#unverified,
      missing: this.#missing,
    };
  }

  #tokensOf(path: string): Token[] {
    return this.#tokens.getOrInsertComputed(path, () => tokenize(path, this.#folder.text(path)));
  }

  #take(token: Token): void {
    const { kind, value, file, line } = token;
    if (kind === 'command') this.#command(token);
    else if (kind === 'sign') this.#sign(token);
    else if (kind === 'paragraph') this.#endParagraph(token);
    else if (kind === 'literal') this.#literal(token);
    else if (kind === 'embedded') this.#embedded.set(value.split('\n', 1)[0]!, { file, line, text: value });
    else this.#write(token, this.#inMaths ? value : decodeTex(value));
  }

  #write({ file, line }: Place, text: string, more: Partial<Piece> = {}): void {
    this.#pieces.push({ file, line, text, ...more });
  }

  #literal(token: Token): void {
    this.#write(token, token.value.replace(/\\([_%#&])/g, '$1'), { opaque: true });
    if (isSign(this.#stream.peek(), '{')) this.#write(token, ' ');
  }

  #sign(token: Token): void {
    const { value } = token;
    if (value === '$' || value === '$$') this.#dollar(token);
    else if (value === '&' && this.#isInOuterTable) this.#openCell();
    else if (value === '~' || value === '&') this.#write(token, ' ');
    else if (value === '{' && /^[.,]$/.test(this.#stream.peek()?.value ?? '')) this.#unwrap(token);
    else if (this.#inMaths || !/[{}]/.test(value)) this.#write(token, value);
  }

  /** `1{,}000` is one number. */
  #unwrap(brace: Token): void {
    this.#stream.push([brace]);
    this.#stream.push(this.#stream.argument());
  }

  #dollar(token: Token): void {
    if (token.value === '$') this.#inMaths = !this.#inMaths;
    else if (this.#mode === 'formula') this.#closeFormula();
    else if (!this.#inMaths) this.#openFormula();
  }

  #command(token: Token): void {
    const { value: command } = token;
    const handle = this.#handler(command);
    if (handle) return handle(token);
    if (tex.CITE.test(command) && this.#mode !== 'preamble') this.#cite(token);
    else if (tex.SYMBOLS.has(command)) this.#write(token, tex.SYMBOLS.get(command)!);
    else if (tex.STYLE.test(command)) this.#stream.push(this.#stream.argument());
    else if (tex.ACCENT.test(command) && !this.#inMaths) this.#accent(token);
    else if (tex.LETTER.test(command) && !this.#inMaths) this.#letter(token);
    else if (/^[^a-zA-Z@]$/.test(command)) this.#write(token, /\s/.test(command) ? ' ' : decodeTex(`\\${command}`));
    else if (this.#inMaths) this.#write(token, `\\${command}`);
  }

  #accent(token: Token): void {
    const [, letter, rest = ''] = /^(\\[ij]|.?)(.*)$/su.exec(spell(this.#stream.argument()))!;
    this.#write(token, letter ? decodeTex(`\\${token.value}{${letter}}${rest}`) : token.value);
  }

  #letter(token: Token): void {
    const letter = decodeTex(`\\${token.value}`);
    if (letter === token.value) return;
    this.#write(token, letter);
    this.#stream.takeWhile(({ kind }) => kind === 'space');
  }

  #handler(command: string): ((token: Token) => void) | undefined {
    if (this.#handlers.has(command)) return this.#handlers.get(command);
    if (tex.HEADINGS.includes(command)) return (token) => this.#heading(token);
    if (tex.SETTINGS.has(command)) return (token) => this.#setting(token);
    if (tex.GLUE.test(command)) return () => this.#skipLength();
    if (tex.REF.test(command)) return (token) => this.#ref(token);
    if (tex.INPUT.test(command)) return (token) => this.#input(token);
    if (tex.STANDARD_CITE.test(command)) return (token) => this.#cite(token);
    return undefined;
  }

  readonly #handlers = new Map<string, (token: Token) => void>(
    Object.entries({
      documentclass: (token: Token) => {
        this.#setting(token);
        this.#mode = 'preamble';
      },
      usepackage: () => {
        this.#skipOptions();
        const own = namesIn(this.#stream.name()).flatMap((name) => this.#folder.find(`${name}.sty`, []) ?? []);
        for (const path of own) this.#stream.borrowFrom(this.#tokensOf(path));
      },
      begin: (token: Token) => this.#begin(token),
      end: (token: Token) => this.#end(token),
      endinput: ({ file }: Token) => void this.#stream.takeWhile((token) => token.file === file),
      title: () => void (this.#title = plainText(this.#argumentText())),
      label: ({ file, line }: Token) => {
        this.#stream.option();
        this.#labels.push({ name: this.#stream.name(), file, line });
      },
      hyperref: ({ file, line }: Token) => {
        const name = spell(this.#stream.option() ?? []);
        if (name) this.#refs.push({ name, file, line });
      },
      result: ({ file, line }: Token) => {
        const name = this.#stream.name();
        this.#results.push({ name, text: this.#inline({ result: name }), file, line });
      },
      unverified: ({ file, line }: Token) => void this.#unverified.push({ text: this.#inline(), file, line }),
      caption: () => this.#aside('caption'),
      captionof: () => {
        this.#stream.argument();
        this.#aside('caption');
      },
      footnote: () => this.#aside('sentence'),
      includegraphics: (token: Token) => this.#figure(token),
      includesvg: (token: Token) => this.#figure(token),
      includepdf: (token: Token) => this.#figure(token),
      graphicspath: () => {
        for (const folder of this.#stream.name().split(/[{}]/)) this.#folders.add(folder.trim());
      },
      bibliography: (token: Token) => this.#bibliography(token),
      addbibresource: (token: Token) => this.#bibliography(token),
      bibitem: (token: Token) => this.#bibitem(token),
      newblock: () => {
        if (this.#mode === 'bibliography') this.#items.at(-1)?.blocks.push((this.#pieces = []));
      },
      multicolumn: () => {
        const columns = Number(this.#stream.name());
        this.#stream.argument();
        if (this.#isInOuterTable && columns > 0) this.#rows.at(-1)!.at(-1)!.columns = Math.min(columns, MAX_COLUMNS);
      },
      '\\': (token: Token) => this.#breakLine(token),
      tabularnewline: (token: Token) => this.#breakLine(token),
      par: (token: Token) => this.#endParagraph(token),
      '(': () => void (this.#inMaths = true),
      ')': () => void (this.#inMaths = false),
      '[': () => this.#openFormula(),
      ']': () => this.#closeFormula(),
    }),
  );

  #skipArguments(count: number): void {
    this.#stream.accept('*');
    this.#skipOptions();
    for (let done = 0; done < count; done++) {
      if (done > 0) this.#skipOptions();
      this.#stream.argument();
    }
  }

  #skipOptions(): void {
    while (this.#stream.option());
  }

  #setting(token: Token): void {
    const { value: command } = token;
    if (command === 'cmidrule') {
      this.#skipOptions();
      this.#stream.option('(', ')');
    }
    if (command === 'item') this.#endParagraph(token);
    else this.#skipArguments(tex.SETTINGS.get(command)!);
    if (command === 'makecell' || command === 'shortstack') this.#inline();
  }

  #skipLength(): void {
    this.#stream.takeWhile(
      ({ kind, value }) => kind === 'space' || /^(?:=|[-+]?[\d.]+(?:[a-z]{2})?|plus|minus)$/.test(value),
    );
  }

  /** Reads the next argument apart from the text around it. */
  #argumentText(): Piece[] {
    this.#skipArguments(0);
    const [pieces, mode, inMaths] = [this.#pieces, this.#mode, this.#inMaths];
    const own: Piece[] = (this.#pieces = []);
    this.#mode = 'argument';
    this.#stream.run(this.#stream.argument(), (token) => this.#take(token));
    [this.#pieces, this.#mode, this.#inMaths] = [pieces, mode, inMaths];
    return own;
  }

  /** Reads the next argument into the text around it, and gives it too. */
  #inline(more: Partial<Piece> = {}): string {
    const pieces = this.#argumentText();
    for (const piece of pieces) this.#pieces.push({ ...piece, ...more });
    return plainText(pieces);
  }

  #aside(kind: 'caption' | 'sentence'): void {
    if (kind === 'caption') this.#endParagraph();
    this.#outline.text(kind, this.#argumentText());
  }

  #heading(token: Token): void {
    this.#endParagraph(token);
    const pieces = this.#argumentText();
    if (this.#mode === 'body') this.#outline.heading(tex.HEADINGS.indexOf(token.value), pieces);
  }

  #endParagraph(place?: Place): void {
    if (this.#mode !== 'body' || this.#tableDepth > 0) return place && this.#write(place, ' ');
    this.#outline.text('sentence', this.#pieces);
    this.#pieces = [];
    this.#inMaths = false;
  }

  #cite({ value: command, file, line }: Token): void {
    this.#skipArguments(0);
    while (tex.MULTI_CITE.test(command) && this.#stream.option('(', ')'));
    const keys: string[] = [];
    do {
      this.#skipOptions();
      keys.push(...namesIn(this.#stream.name()));
    } while (tex.MULTI_CITE.test(command) && ['{', '['].some((sign) => isSign(this.#stream.peek(), sign)));

    const cited = keys.map((key) => ({ key, command, file, line, sentence: '' }));
    for (const citation of cited) this.#citations.push(citation);
    if (command === 'nocite') return;
    const onSentence = (sentence: string): void => cited.forEach((citation) => (citation.sentence = sentence));
    this.#write({ file, line }, `[${keys.join(', ')}]`, { opaque: true, onSentence });
  }

  #ref({ value: command, file, line }: Token): void {
    this.#skipArguments(0);
    const first = this.#stream.name();
    const names = command.endsWith('range')
      ? [first, this.#stream.name()]
      : /^[cC]|cref/.test(command)
        ? namesIn(first)
        : [first];
    for (const name of names) this.#refs.push({ name, file, line });
    this.#write({ file, line }, `⟨${names.join(', ')}⟩`, { opaque: true });
  }

  #figure({ file, line }: Token): void {
    this.#skipArguments(0);
    const path = this.#stream.name();
    this.#figures.push({ path, found: this.#folder.find(path, GRAPHICS, this.#foldersFrom(file)), file, line });
  }

  #input({ value: command, file, line }: Token): void {
    this.#stream.accept('*');
    const folder = /import|from/.test(command) ? this.#stream.name() : '';
    const path = posix.join(folder, this.#stream.name());
    const found = this.#folder.find(path, ['.tex'], this.#foldersFrom(file));
    if (found) this.#stream.push(this.#tokensOf(found));
    else if (!/^(?:glyphtounicode|pdfcolor|epsf|xy)\b/.test(path)) this.#missing.push({ path, file, line });
  }

  #foldersFrom(file: string): string[] {
    return [...this.#folders, posix.relative(posix.dirname(this.#main), posix.dirname(file))];
  }

  #bibliography({ file, line }: Token): void {
    this.#skipOptions();
    const paths = namesIn(this.#stream.name());
    // Sources from arXiv bring the finished list in place of their `.bib` files.
    const finished = this.#folder.find(posix.basename(this.#main, '.tex'), ['.bbl']);
    if (finished?.endsWith('.bbl') && !paths.some((path) => this.#folder.find(path, ['.bib']))) {
      this.#stream.push(this.#tokensOf(finished));
    } else {
      for (const path of paths) this.#bibliographies.push({ path, file, line });
    }
  }

  #bibitem({ file, line }: Token): void {
    this.#skipOptions();
    const key = this.#stream.name();
    this.#items.push({ key, file, line, blocks: [this.#mode === 'bibliography' ? (this.#pieces = []) : []] });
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

  #begin(token: Token): void {
    const name = this.#stream.name();
    if (name === 'document') [this.#mode, this.#pieces] = ['body', []];
    if (tex.FORMULA.test(name)) this.#openFormula();
    else if (!this.#inMaths) this.#endParagraph(token);
    if (this.#mode !== 'formula' || name === 'array') this.#skipArguments(tex.ENVIRONMENT_SETTINGS.get(name) ?? 0);

    if (tex.TABLE.test(name) && this.#mode === 'body' && this.#tableDepth++ === 0) {
      this.#rows = [[]];
      this.#openCell();
    }
    if (this.#mode !== 'body' || this.#tableDepth > 0) return;
    if (name === 'abstract') this.#outline.heading(tex.HEADINGS.length, [{ ...token, text: 'Abstract' }]);
    else if (name === 'thebibliography') this.#mode = 'bibliography';
    else if (tex.DRAWING.test(name)) this.#mode = 'drawing';
    else if (tex.FLOAT.test(name)) this.#outline.openFloat();
  }

  #end(token: Token): void {
    const name = this.#stream.name();
    const closes = this.#mode === 'drawing' ? tex.DRAWING.test(name) : name === 'thebibliography';
    if (closes && this.#mode !== 'argument') [this.#mode, this.#pieces] = ['body', []];
    if (tex.TABLE.test(name) && this.#mode === 'body' && this.#tableDepth > 0 && --this.#tableDepth === 0) {
      this.#outline.table(this.#rows);
      this.#pieces = [];
    }
    if (tex.FORMULA.test(name)) this.#closeFormula();
    else if (!this.#inMaths) this.#endParagraph(token);
    if (tex.FLOAT.test(name)) this.#outline.closeFloat();
    if (name === 'abstract') this.#outline.endSection();
    if (name === 'document') this.#stream.takeWhile(({ file }) => token.file === this.#main || file === token.file);
  }

  get #isInOuterTable(): boolean {
    return this.#tableDepth === 1 && this.#mode === 'body' && !this.#inMaths;
  }

  #openCell(): void {
    this.#rows.at(-1)!.push({ pieces: (this.#pieces = []), columns: 1 });
  }

  #breakLine(token: Token): void {
    if (isSign(this.#stream.peek(), '[')) this.#stream.option();
    if (!this.#isInOuterTable) return this.#write(token, ' ');
    this.#rows.push([]);
    this.#openCell();
  }

  #openFormula(): void {
    if (this.#mode !== 'body' || this.#tableDepth > 0) return;
    this.#endParagraph();
    [this.#mode, this.#inMaths] = ['formula', true];
  }

  #closeFormula(): void {
    if (this.#mode !== 'formula') return;
    this.#outline.formula(this.#pieces);
    [this.#mode, this.#inMaths, this.#pieces] = ['body', false, []];
  }
}

function namesIn(list: string): string[] {
  return list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}
