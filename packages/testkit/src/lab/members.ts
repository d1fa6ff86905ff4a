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
}

const password = 'a password for tests';
const passwordHash = once(async () => (await import('better-auth/crypto')).hashPassword(password));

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
  return db.transaction(async (tx) => {
    const id = await createUser(tx, user);
    await setPassword(tx, id, hash);
    const { token } = await createToken(tx, id, { name: 'Tests', read_only: false });
    return { ...user, id, password, token, api: createClient({ url, token }) };
  });
}
