import { loadConfig, StartupError } from '#config';
import { Email, NewAccessToken } from '#contract';
import { connect, migrate, type Tx } from '#db';
import { createToken, createUser, findUser, passwordLink } from '#lab';
import { openDatabase } from '../services.ts';

export interface Options {
  admin?: true;
  token?: true;
  name: string;
  readOnly?: true;
  expiresInDays?: number;
}

export function addUser(address: string, options: Options): Promise<void> {
  return printAccess(address, options, async (tx, email) => {
    if (await findUser(tx, email)) {
      throw new StartupError(
        `${email} already has an account. For a new link or token: astrolabe user access ${email}`,
      );
    }
    return createUser(tx, { email, role: options.admin ? 'admin' : 'member' });
  });
}

export function giveAccess(address: string, options: Options): Promise<void> {
  return printAccess(address, options, async (tx, email) => {
    const user = await findUser(tx, email);
    if (!user) throw new StartupError(`${email} has no account. To create one: astrolabe user add ${email}`);
    if (user.deactivated_at) throw new StartupError(`${email} is deactivated. An admin can reactivate the account.`);
    return user.id;
  });
}

async function printAccess(
  address: string,
  { token, name, readOnly, expiresInDays }: Options,
  accountOf: (tx: Tx, email: string) => Promise<string>,
): Promise<void> {
  const email = Email.safeParse(address).data;
  if (!email) throw new StartupError(`${address} is not an email address.`);
  const wanted = NewAccessToken.safeParse({ name, read_only: readOnly, expires_in_days: expiresInDays }).data;
  if (!wanted) throw new StartupError('A token has a name of 1 to 100 characters, and expires in 1 to 3650 days.');
  await using database = await openDatabase(loadConfig());
  const { config } = database;
  await migrate(config.database_url);
  const db = connect(config.database_url);
  const access = db.transaction(async (tx) => {
    const id = await accountOf(tx, email);
    if (token) return (await createToken(tx, id, wanted)).token;
    return `Set the password of ${email} with this one-time link, within 7 days:\n${await passwordLink(tx, config, id)}`;
  });
  console.log(await access.finally(() => db.close()));
}
