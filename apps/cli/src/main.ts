import { Command, Option } from 'commander';
import { prepareEnvironment } from '#config/environment';
import { StartupError } from '#config/startup-error';
import manifest from '../../../package.json' with { type: 'json' };
import type { DoctorOptions } from './commands/doctor.ts';
import { addClientCommands, CLIENT_GROUP } from './client/commands.ts';
import type { Options as UserOptions } from './commands/user.ts';

const program = new Command('astrolabe').description(manifest.description).version(manifest.version);

addClientCommands(program);
program.commandsGroup('Running a lab, on its server:');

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
program
  .command('backup <file>')
  .description('write records, files and the secret to one file, while Astrolabe runs or not')
  .action(async (file: string) => (await import('./commands/backup.ts')).backup(file));
program
  .command('restore <file>')
  .description('load a backup into an empty data folder and database')
  .action(async (file: string) => (await import('./commands/restore.ts')).restore(file));
program
  .command('doctor')
  .description('check this installation, and say how to mend what is wrong')
  .option('--offline', 'call no model and no source of papers')
  .option('--json', 'print one JSON object a line')
  .action(async (options: DoctorOptions) => (await import('./commands/doctor.ts')).doctor(options));

const user = program.command('user').description('manage accounts');
const accessCommand = (name: string, description: string): Command =>
  user
    .command(`${name} <email>`)
    .description(description)
    .option('--token', 'print only a new personal access token')
    .addOption(new Option('--name <name>', "the token's name").default('Command line').implies({ token: true }))
    .addOption(new Option('--read-only', 'a token that can only read').implies({ token: true }))
    .addOption(new Option('--expires-in-days <n>', 'a token that expires').argParser(Number).implies({ token: true }));
accessCommand('add', 'create an account, and print a link to set its password')
  .option('--admin', 'make it an admin')
  .action(async (email: string, options: UserOptions) => (await import('./commands/user.ts')).addUser(email, options));
accessCommand('access', 'print a link to set a new password for an account').action(
  async (email: string, options: UserOptions) => (await import('./commands/user.ts')).giveAccess(email, options),
);

program.hook('preSubcommand', async (_program, command) => {
  // Prisma defines hundreds of validators as it loads, and runs few. Compiling them all would cost 0.2 s and 20 MB.
  // This reaches Prisma only while package.json names the major version of arktype that Prisma uses.
  if (command.helpGroup() !== CLIENT_GROUP) (await import('arktype/config')).configure({ jitless: true });
});
program.hook('preAction', prepareEnvironment);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
