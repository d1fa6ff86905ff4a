import { LatexError, type Place } from './document.ts';
import { isSign, spell, type Token, tokenize } from './tokens.ts';

interface Macro {
  parameters: number;
  /** What the first argument is when it is left out. */
  fallback: Token[] | null;
  body: Token[];
}

/** A few times the work of a thesis. */
const MAX_TOKENS = 2_000_000;
const MAX_NESTING = 100;
const MAX_OPTION_TOKENS = 500;
const NEW_COMMAND = /^(?:(?:re)?new|provide)command$|^DeclareRobustCommand$/;

/** The tokens still to be read, with the author's own macros expanded on the way. */
export class Stream {
  /** The next token is the last. */
  readonly #pending: Token[] = [];
  readonly #macros = new Map<string, Macro>();
  /** Of `\newif`, without the `if`. */
  readonly #switches = new Map([
    ['true', true],
    ['false', false],
  ]);
  /** For each open conditional, whether its `\else` is known to be skipped. Of any other, both branches are read. */
  readonly #branches: boolean[] = [];
  readonly #isBuiltIn: (command: string) => boolean;
  #pushed = 0;
  #nesting = 0;

  /** A built-in command keeps its meaning however the author restyles it. */
  constructor(isBuiltIn: (command: string) => boolean) {
    this.#isBuiltIn = isBuiltIn;
  }

  push(tokens: Token[]): void {
    this.#pushed += tokens.length || 1;
    if (this.#pushed > MAX_TOKENS) throw endless(tokens[0] ?? this.peek());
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

  /** Learns a package's plain `\newcommand`s, in which authors keep their shorthands, and reads nothing else of it. */
  borrowFrom(tokens: Token[]): void {
    const floor = this.#pending.length;
    this.push(tokens);
    while (this.#pending.length > floor) {
      const token = this.#pending.pop()!;
      if (isSign(token, '{')) this.#until('}');
      if (token.kind !== 'command' || token.value !== 'newcommand') continue;
      const [name, macro] = this.#definition();
      if (!macro.body.some(({ value }) => value.includes('@'))) this.#define(name, macro);
    }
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

  /** All that follow, after a star if there is one. */
  options(): Token[][] {
    this.accept('*');
    const found: Token[][] = [];
    for (let option = this.option(); option; option = this.option()) found.push(option);
    return found;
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
    const [, switched = '', position] = /^(.+?)(true|false)$/.exec(command) ?? [];
    if (macro) this.#call(macro, token);
    else if (NEW_COMMAND.test(command)) this.#newCommand(command);
    else if (/^(?:New|Renew|Provide|Declare)DocumentCommand$/.test(command)) this.#documentCommand();
    else if (/^[gex]?def$/.test(command)) this.#def();
    else if (command === 'let') this.#let();
    else if (command === 'csname') this.push([{ ...token, value: this.#builtName() }]);
    else if (command === 'newif') this.#switches.set(this.#definedName().slice('if'.length), false);
    else if (this.#switches.has(switched)) this.#switches.set(switched, position === 'true');
    else if (this.#opensConditional(token, this.peek()))
      this.#openBranch(this.#switches.get(command.slice('if'.length)));
    else if (command === 'else' && this.#branches.at(-1)) this.#skipBranch();
    else if (command === 'fi') this.#branches.pop();
    else return false;
    return true;
  }

  #call({ parameters, fallback, body }: Macro, { value: name, file, line, within = [] }: Token): void {
    // Recursion ends by tests that only TeX can make.
    if (within.includes(name) || within.length > MAX_NESTING) return;
    const origin = { file, line, within: [...within, name] };
    const here = (token: Token): Token => ({ ...token, ...origin });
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
    const isLoop = macro.body.some(({ kind, value }) => kind === 'command' && value === name);
    if (isAuthorsOwn && !isLoop) this.#macros.set(name, macro);
  }

  #definition(): [string, Macro] {
    this.accept('*');
    const name = this.#definedName();
    const parameters = Number(/^\d$/.exec(spell(this.option() ?? []))?.[0] ?? 0);
    return [name, { parameters, fallback: this.option(), body: this.argument() }];
  }

  #newCommand(command: string): void {
    const [name, macro] = this.#definition();
    if (command !== 'providecommand' || !this.#macros.has(name)) this.#define(name, macro);
  }

  /** Only of one with plain arguments, of which the first may be optional. */
  #documentCommand(): void {
    const [name, signature, body] = [this.#definedName(), spell(this.argument()), this.argument()];
    const [, optional, fallback = '', plain] = /^(o|O\{([^{}]*)\})?(m*)$/.exec(signature.replaceAll(/[+ ]/g, '')) ?? [];
    if (plain === undefined) return;
    const parameters = Math.min(plain.length + (optional ? 1 : 0), 9);
    this.#define(name, { parameters, fallback: optional ? tokenize('', fallback) : null, body });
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
    const setting = this.#switches.get(body[0]?.value.slice('if'.length) ?? '');
    if (name.startsWith('if') && setting !== undefined)
      return void this.#switches.set(name.slice('if'.length), setting);
    const meaning = this.#macros.get(body[0]?.value ?? '');
    // An alias of a command that we do not know is left out: it is usually the first half of a redefinition.
    if (meaning) this.#define(name, meaning);
    else if (this.#isBuiltIn(body[0]?.value ?? '')) this.#define(name, { parameters: 0, fallback: null, body });
  }

  /** `\iff` is an arrow, and the likes of `\ifthenelse` take their branches as arguments. */
  #opensConditional({ kind, value }: Token, next: Token | undefined): boolean {
    if (kind !== 'command' || !value.startsWith('if') || value === 'iff') return false;
    return (
      this.#switches.has(value.slice('if'.length)) ||
      !(isSign(next, '{') || /^if(?:thenelse|toggle|bool|def$)/.test(value))
    );
  }

  #openBranch(holds: boolean | undefined): void {
    this.#branches.push(holds === true);
    if (holds === false) this.#skipBranch();
  }

  /** Up to its `\else` or `\fi`. */
  #skipBranch(): void {
    let depth = 0;
    this.takeWhile((token) => {
      if (token.kind !== 'command') return true;
      if (this.#opensConditional(token, this.#pending.at(-2))) depth++;
      return token.value === 'fi' ? depth-- > 0 : token.value !== 'else' || depth > 0;
    });
  }
}

function endless(place: Place | undefined): LatexError {
  const where = place ? `${place.file}, line ${place.line}: ` : '';
  return new LatexError(`${where}a macro or a file includes itself without end, or the text is too long.`);
}
