import { decodeTex } from '#literature';
import * as tex from './commands.ts';
import type { LatexDocument, Marked, Named, Place, SourceFile } from './document.ts';
import { Folder } from './files.ts';
import { Links } from './links.ts';
import { Outline, type TableCell } from './outline.ts';
import { type Piece, plainText } from './prose.ts';
import { Stream } from './stream.ts';
import { isSign, spell, type Token } from './tokens.ts';

const MAX_COLUMNS = 100;

/**
 * Reads a manuscript as TeX would meet it, without running TeX. `main` may also be a fragment, such as one section.
 * Throws a `LatexError` if it never ends.
 */
export function readLatex(files: readonly SourceFile[], main: string): Promise<LatexDocument> {
  return new Reader(new Folder(files, main), main).read();
}

type Handler = (token: Token) => void;

/** Sorts the text into sentences, headings, cells and formulas. */
class Reader {
  readonly #main: string;
  readonly #stream = new Stream((command) => this.#handler(command) !== undefined);
  readonly #outline = new Outline();
  readonly #links: Links;

  #title = '';
  readonly #results: (Marked & Named)[] = [];
  readonly #unverified: Marked[] = [];

  /** Where text goes: the open paragraph, cell or argument. */
  #pieces: Piece[] = [];
  #mode: 'preamble' | 'body' | 'argument' | 'formula' | 'drawing' | 'bibliography' = 'body';
  #inMaths = false;
  #rows: TableCell[][] = [];
  /** A table within a cell only breaks that cell's lines. */
  #tableDepth = 0;

  constructor(folder: Folder, main: string) {
    this.#main = main;
    this.#links = new Links(folder, main, this.#stream);
    for (const [command, handle] of Object.entries(this.#links.silent)) this.#handlers.set(command, handle);
  }

  async read(): Promise<LatexDocument> {
    this.#stream.run(this.#links.tokensOf(this.#main), (token) => this.#take(token));
    if (this.#tableDepth > 0) this.#outline.table(this.#rows);
    else this.#endParagraph();
    return {
      title: this.#title,
      passages: this.#outline.passages,
      numbers: this.#outline.numbers,
      results: this.#results,
      unverified: this.#unverified,
      ...(await this.#links.found()),
    };
  }

  #take(token: Token): void {
    const { kind, value } = token;
    if (kind === 'command') this.#command(token);
    else if (kind === 'sign') this.#sign(token);
    else if (kind === 'paragraph') this.#endParagraph(token);
    else if (kind === 'literal') this.#literal(token);
    else if (kind === 'embedded') this.#links.embed(token);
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
    if (tex.CITE.test(command) && this.#mode !== 'preamble') this.#pieces.push(this.#links.cite(token));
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

  #handler(command: string): Handler | undefined {
    if (this.#handlers.has(command)) return this.#handlers.get(command);
    if (tex.HEADINGS.includes(command)) return (token) => this.#heading(token);
    if (tex.SETTINGS.has(command)) return (token) => this.#setting(token);
    if (tex.GLUE.test(command)) return () => this.#skipLength();
    if (tex.REF.test(command)) return (token) => void this.#pieces.push(this.#links.ref(token));
    if (tex.INPUT.test(command)) return (token) => this.#links.input(token);
    if (tex.STANDARD_CITE.test(command)) return (token) => void this.#pieces.push(this.#links.cite(token));
    return undefined;
  }

  readonly #handlers = new Map<string, Handler>(
    Object.entries({
      documentclass: (token: Token) => {
        this.#setting(token);
        this.#mode = 'preamble';
      },
      begin: (token: Token) => this.#begin(token),
      end: (token: Token) => this.#end(token),
      endinput: ({ file }: Token) => void this.#stream.takeWhile((token) => token.file === file),
      title: () => void (this.#title = plainText(this.#argumentText())),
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
      abstract: (token: Token) => {
        if (!isSign(this.#stream.peek(), '{')) return;
        this.#openAbstract(token);
        this.#aside('sentence');
        this.#outline.endSection();
      },
      bibitem: (token: Token) => this.#inItem(this.#links.bibitem(token)),
      newblock: () => this.#inItem(this.#links.newBlock()),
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

  #inItem(block: Piece[]): void {
    if (this.#mode === 'bibliography') this.#pieces = block;
  }

  #skipArguments(count: number): void {
    const skipped = this.#stream.options();
    for (let done = 0; done < count; done++) {
      skipped.push(...this.#stream.options(), this.#stream.argument());
    }
    // The name of a theorem or an author's note is not read as text, but what it cites is printed.
    for (const tokens of skipped) {
      if (tokens.some(({ kind, value }) => kind === 'command' && tex.CITE.test(value))) this.#apart(tokens);
    }
  }

  #setting(token: Token): void {
    const { value: command } = token;
    if (command === 'cmidrule') {
      this.#stream.options();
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
    return this.#apart(this.#stream.argument());
  }

  #apart(tokens: Token[]): Piece[] {
    const [pieces, mode, inMaths] = [this.#pieces, this.#mode, this.#inMaths];
    const own: Piece[] = (this.#pieces = []);
    this.#mode = 'argument';
    this.#stream.run(tokens, (token) => this.#take(token));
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
    if (name === 'abstract') this.#openAbstract(token);
    else if (name === 'thebibliography') this.#mode = 'bibliography';
    else if (tex.DRAWING.test(name)) this.#mode = 'drawing';
    else if (tex.FLOAT.test(name)) this.#outline.openFloat();
  }

  #openAbstract(place: Place): void {
    this.#outline.heading(tex.HEADINGS.length, [{ ...place, text: 'Abstract' }]);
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
