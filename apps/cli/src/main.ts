import { configure } from 'arktype/config';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

// Prisma defines hundreds of validators as it loads, and runs few. Compiling them all would cost 0.2 s and 20 MB.
// This reaches Prisma only while package.json names the major version of arktype that Prisma uses.
configure({ jitless: true });

const program = new Command('astrolabe').description(manifest.description).version(manifest.version);

// Each command loads its code only when it runs.
program
  .command('start')
  .description('run everything on this machine: database, API, web app and a worker')
  .action(async () => (await import('./commands/start.ts')).start());
program
  .command('api')
  .description('run the API and the web app')
  .action(async () => (await import('./commands/api.ts')).api());
program
  .command('worker')
  .description('run a worker')
  .action(async () => (await import('./commands/worker.ts')).worker());
program
  .command('migrate')
  .description('bring the database up to date')
  .action(async () => (await import('./commands/migrate.ts')).migrate());

const user = program.command('user').description('manage accounts');
user
  .command('add <email>')
  .description('create an account, and print a link to set its password')
  .option('--admin', 'make it an admin')
  .option('--token', 'print only a personal access token')
  .action(async (email: string, options: { admin?: true; token?: true }) =>
    (await import('./commands/user.ts')).addUser(email, options),
  );
user
  .command('access <email>')
  .description('print a link to set a new password for an account')
  .option('--token', 'print only a new personal access token')
  .action(async (email: string, options: { token?: true }) =>
    (await import('./commands/user.ts')).giveAccess(email, options),
  );

program.hook('preAction', async () => (await import('#config')).prepareEnvironment());

try {
  await program.parseAsync();
} catch (error) {
  const { StartupError } = await import('#config');
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
