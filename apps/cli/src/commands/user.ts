import { loadConfig, StartupError } from '#config';
import { Email } from '#contract';
import { connect, migrate, type Tx } from '#db';
import { createToken, createUser, findUser, passwordLink } from '#lab';
import { openDatabase } from '../services.ts';

interface Options {
  admin?: true;
  token?: true;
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
  { token }: Options,
  accountOf: (tx: Tx, email: string) => Promise<string>,
): Promise<void> {
  const email = Email.safeParse(address).data;
  if (!email) throw new StartupError(`${address} is not an email address.`);
  await using database = await openDatabase(loadConfig());
  const { config } = database;
  await migrate(config.database_url);
  const db = connect(config.database_url);
  const access = db.transaction(async (tx) => {
    const id = await accountOf(tx, email);
    if (token) return (await createToken(tx, id, { name: 'Command line', read_only: false })).token;
    return `Set the password of ${email} with this one-time link, within 7 days:\n${await passwordLink(tx, config, id)}`;
  });
  console.log(await access.finally(() => db.close()));
}
