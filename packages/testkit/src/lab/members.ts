import { randomBytes } from 'node:crypto';
import { once } from 'es-toolkit';
import { type Client, createClient } from '#contract';
import type { Db } from '#db';
import type { Caller, NewUser } from '#lab';

export interface Member extends Caller {
  password: string;
  token: string;
  /** Calls the API with their token. */
  api: Client;
  /** Calls the API with a new cookie session, as their browser does. */
  signIn(): Promise<Client>;
  /** A further token of theirs, which can only read. */
  readOnly(): Promise<{ token: string; api: Client }>;
}

const password = 'a password for tests';
const passwordHash = once(async () => (await import('better-auth/crypto')).hashPassword(password));

async function signIn(url: string, email: string): Promise<Client> {
  let cookie = '';
  const api = createClient({
    url,
    async transport(address, request) {
      request.headers.set('cookie', cookie);
      const response = await fetch(address, request);
      cookie ||= response.headers.getSetCookie()[0]?.split(';')[0] ?? '';
      return response;
    },
  });
  await api('POST /auth/sign-in', { body: { email, password } });
  return api;
}

export async function addMember(db: Db, url: string, given: Partial<NewUser> = {}): Promise<Member> {
  const { createToken, createUser, setPassword } = await import('#lab');
  const tag = randomBytes(4).toString('hex');
  const user = {
    email: `${tag}@example.org`,
    name: `Member ${tag}`,
    role: 'member',
    language: 'en',
    ...given,
  } as const;
  const hash = await passwordHash();
  const id = await db.transaction(async (tx) => {
    const created = await createUser(tx, user);
    await setPassword(tx, created, hash);
    return created;
  });
  async function access(read_only: boolean): Promise<{ token: string; api: Client }> {
    const { token } = await createToken(db, id, { name: 'Tests', read_only });
    return { token, api: createClient({ url, token }) };
  }
  const ways = { signIn: () => signIn(url, user.email), readOnly: () => access(true) };
  return { ...user, id, password, ...(await access(false)), ...ways };
}
