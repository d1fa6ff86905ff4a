export interface Answer {
  status: number;
  headers: Headers;
  body: Record<string, unknown>;
}

/** A client that keeps cookies, as a browser does. */
export class Visitor {
  cookie = '';
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  async send(call: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> {
    const [method, path] = call.split(' ');
    const response = await fetch(`${this.#url}/api${path}`, {
      method,
      headers: { cookie: this.cookie, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const cookies = response.headers.getSetCookie().map((line) => line.split(';')[0]);
    if (cookies.length > 0) this.cookie = cookies.join('; ');
    return { status: response.status, headers: response.headers, body: JSON.parse((await response.text()) || '{}') };
  }

  signIn({ email, password }: { email: string; password: string }): Promise<Answer> {
    return this.send('POST /auth/sign-in', { email, password });
  }
}
