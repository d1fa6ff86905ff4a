import { LatexError, type Place } from './document.ts';
import { isSign, spell, type Token } from './tokens.ts';

interface Macro {
  parameters: number;
  /** What the first argument is when it is left out. */
  fallback: Token[] | null;
  body: Token[];
}

/** Some twenty times the work of a thesis. */
const MAX_TOKENS = 5_000_000;
const MAX_NESTING = 100;
const MAX_OPTION_TOKENS = 500;
const CONDITIONAL = /^if(?:true|false|x|cat|num|dim|odd|case|defined|csname|[hvm]mode|pdf)?$/;

/** The tokens still to be read, with the author's own macros expanded on the way. */
export class Stream {
  /** The next token is the last. */
  readonly #pending: Token[] = [];
  readonly #macros = new Map<string, Macro>();
  readonly #isBuiltIn: (command: string) => boolean;
  #pushed = 0;
  #nesting = 0;

  /** A built-in command keeps its meaning however the author restyles it. */
  constructor(isBuiltIn: (command: string) => boolean) {
    this.#isBuiltIn = isBuiltIn;
  }

  push(tokens: Token[]): void {
    this.#pushed += tokens.length;
    if (this.#pushed > MAX_TOKENS) throw endless(tokens[0]!);
    for (let index = tokens.length - 1; index >= 0; index--) this.#pending.push(tokens[index]!);
  }

  /** Gives each token of `tokens` and of what they expand to. */
  run(tokens: Token[], take: (token: Token) => void): void {
    if (++this.#nesting > MAX_NESTING && tokens[0]) throw endless(tokens[0]);
    const floor = this.#pending.length;
    this.push(tokens);
    while (this.#pending.length > floor) {
      const token = this.#pending.pop()!;
      if (token.kind !== 'command' || !this.#expand(token)) take(token);
    }
    this.#nesting--;
  }

  peek(): Token | undefined {
    return this.#pending.at(-1);
  }

  /** Takes tokens, unexpanded, for as long as `wanted` holds. */
  takeWhile(wanted: (token: Token) => boolean): Token[] {
    const taken: Token[] = [];
    while (this.#pending.length > 0 && wanted(this.peek()!)) taken.push(this.#pending.pop()!);
    return taken;
  }

  /** Takes a sign if it is next, spaces aside. */
  accept(sign: string): boolean {
    const index = this.#pending.findLastIndex(({ kind }) => kind !== 'space');
    if (!isSign(this.#pending[index], sign)) return false;
    this.#pending.length = index;
    return true;
  }

  /** A group without its braces, or the next token. */
  argument(): Token[] {
    if (this.accept('{')) return this.#until('}');
    this.takeWhile(({ kind }) => kind === 'space');
    return isSign(this.peek(), '}') ? [] : this.#pending.splice(-1);
  }

  option(open = '[', close = ']'): Token[] | null {
    const index = this.#pending.findLastIndex(({ kind }) => kind !== 'space');
    const isOpened = isSign(this.#pending[index], open);
    if (!isOpened || !this.#pending.slice(-MAX_OPTION_TOKENS).some((token) => isSign(token, close))) return null;
    this.#pending.length = index;
    return this.#until(close);
  }

  /** The next argument as a name or a path. */
  name(): string {
    return this.#expanded(this.argument());
  }

  #expanded(tokens: Token[]): string {
    const parts: Token[] = [];
    this.run(tokens, (token) => parts.push(token));
    return spell(parts);
  }

  #until(close: string): Token[] {
    let depth = 0;
    const tokens = this.takeWhile((token) => {
      if (depth === 0 && isSign(token, close)) return false;
      depth += Number(isSign(token, '{')) - Number(isSign(token, '}'));
      return true;
    });
    this.#pending.pop();
    return tokens;
  }

  #expand(token: Token): boolean {
    const { value: command } = token;
    const macro = this.#macros.get(command);
    if (macro) this.#call(macro, token);
    else if (/^(?:(?:re)?new|provide)command$|^DeclareRobustCommand$/.test(command)) this.#newCommand(command);
    else if (/^[gex]?def$/.test(command)) this.#def();
    else if (command === 'let') this.#let();
    else if (command === 'csname') this.push([{ ...token, value: this.#builtName() }]);
    else if (command === 'iffalse') this.#skipBranch();
    else return false;
    return true;
  }

  #call({ parameters, fallback, body }: Macro, { file, line }: Place): void {
    const here = (token: Token): Token => ({ ...token, file, line });
    const values = Array.from({ length: parameters }, (_, index) =>
      index === 0 && fallback ? (this.option() ?? fallback.map(here)) : this.argument(),
    );
    for (const token of body.toReversed()) {
      const isParameter = token.kind === 'sign' && /^#\d$/.test(token.value);
      this.push(isParameter ? (values[Number(token.value[1]) - 1] ?? []) : [here(token)]);
    }
  }

  #builtName(): string {
    const tokens = this.takeWhile(({ kind, value }) => kind !== 'command' || value !== 'endcsname');
    this.#pending.pop();
    return this.#expanded(tokens);
  }

  #definedName(): string {
    const name = this.argument().find(({ kind }) => kind === 'command')?.value ?? '';
    return name === 'csname' ? this.#builtName() : name;
  }

  #define(name: string, macro: Macro): void {
    const isAuthorsOwn = name === 'result' ? macro.parameters !== 2 : !this.#isBuiltIn(name);
    if (isAuthorsOwn) this.#macros.set(name, macro);
  }

  #newCommand(command: string): void {
    this.accept('*');
    const name = this.#definedName();
    const parameters = Number(/^\d$/.exec(spell(this.option() ?? []))?.[0] ?? 0);
    const macro = { parameters, fallback: this.option(), body: this.argument() };
    if (command !== 'providecommand' || !this.#macros.has(name)) this.#define(name, macro);
  }

  #def(): void {
    const name = this.#definedName();
    const pattern = this.takeWhile((token) => !isSign(token, '{'));
    const parameters = pattern.filter(({ kind, value }) => kind === 'sign' && value.startsWith('#')).length;
    this.#define(name, { parameters: Math.min(parameters, 9), fallback: null, body: this.argument() });
  }

  #let(): void {
    const name = this.#definedName();
    this.accept('=');
    const body = this.argument();
    const meaning = this.#macros.get(body[0]?.value ?? '');
    // An alias of a command that we do not know is left out: it is usually the first half of a redefinition.
    if (meaning) this.#define(name, meaning);
    else if (this.#isBuiltIn(body[0]?.value ?? '')) this.#define(name, { parameters: 0, fallback: null, body });
  }

  #skipBranch(): void {
    let depth = 0;
    this.takeWhile(({ kind, value }) => {
      if (kind !== 'command') return true;
      if (CONDITIONAL.test(value)) depth++;
      return value === 'fi' ? depth-- > 0 : value !== 'else' || depth > 0;
    });
  }
}

function endless({ file, line }: Place): LatexError {
  return new LatexError(
    `${file}, line ${line}: a macro or a file includes itself without end, or the text is too long.`,
  );
}
