import { type Command, InvalidArgumentError, Option } from 'commander';
import { AGENT_TIERS } from '#contract/agent-limits';
import { STATUS_GROUPS } from '#contract/statuses';
import { EXIT_HELP } from './exit-codes.ts';

export const CLIENT_GROUP = 'Working with a lab, through ASTROLABE_URL and ASTROLABE_TOKEN:';

const STATUSES = [...new Set([...Object.keys(STATUS_GROUPS), ...Object.values(STATUS_GROUPS).flat()])];

function number(text: string): number {
  if (!/^(\d+|\d*\.\d+)$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

/** Also takes the address of a task's page. */
function taskId(text: string): string {
  const id = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(text)?.[0];
  if (!id) throw new InvalidArgumentError('It must be the id of a task, as `astrolabe tasks list` shows it.');
  return id.toLowerCase();
}

function variable(text: string, earlier?: Record<string, string>): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must be NAME=VALUE.');
  return { ...earlier, [name]: value! };
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** An action whose code is loaded only when it runs. */
const lazy =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, (...given: never[]) => Promise<void>>>, name: Name) =>
  async (...given: unknown[]): Promise<void> => {
    try {
      await (await load())[name](...(given as never[]));
    } catch (error) {
      (await import('./failure.ts')).fail(error, (given.at(-1) as Command).opts().json === true);
    }
  };

const topicOption = (): Option =>
  new Option('-t, --topic <topic>', 'a name or an id; by default ASTROLABE_TOPIC, or your only topic');

const command = (parent: Command, usage: string, description: string): Command =>
  parent.command(usage).description(description).option('--json', 'print the result as JSON');

const following = (given: Command): Command =>
  given
    .option('--wait', 'go on following while the task waits for a person')
    .option('-v, --verbose', 'also show what models write')
    .addHelpText('after', EXIT_HELP);

const starting = (given: Command): Command =>
  following(given)
    .option('-d, --detach', 'only start the task, and print its id')
    .option('--idempotency-key <key>', 'repeating the command with this key gives the same task');

const creating = (given: Command): Command =>
  given
    .option('--statement <text>', 'what it is about; creates the library if you have none of this name')
    .option('--keyword <phrase>', 'for a new library: a paper must contain one of them (repeatable)', repeated)
    .option('--category <name>', 'for a new library: an arXiv category such as cs.CL (repeatable)', repeated);

function addTasks(parent: Command): void {
  const load = () => import('./tasks.ts');
  const about = (name: string, description: string): Command =>
    command(parent, name, description).argument('<task>', "its id, or its page's address", taskId);
  const steering = (name: string, description: string): Command =>
    about(name, description).option('-w, --watch', 'then follow it, as `tasks watch` does');

  command(parent, 'list', 'list tasks, newest first')
    .addOption(new Option('-s, --status <status>', 'a status, or a group of them').choices(STATUSES))
    .option('-t, --topic <topic>', 'a name or an id')
    .option('-l, --library <library>', 'a name or an id')
    .option('-k, --kind <kind>', 'such as custom, agent or wiki_bootstrap')
    .option('-q, --search <words>', 'in the goal')
    .option('-n, --limit <count>', 'at most so many', number, 20)
    .action(lazy(load, 'list'));
  about('show', "show a task's status, steps and results")
    .option('--result <name>', 'print only this one of its results')
    .action(lazy(load, 'show'));
  following(about('watch', "print a task's terminal, and follow it until it ends or waits"))
    .option('--new', 'leave out what happened before')
    .addOption(new Option('--events', 'print each event as a line of JSON').conflicts('json'))
    .action(lazy(load, 'watch'));
  about('cancel', 'end a task for good').action(lazy(load, 'cancel'));
  steering('resume', 'retry a task that an error paused').action(lazy(load, 'resume'));
  steering('approve', 'approve the step that a task waits at')
    .option('-m, --comment <text>', 'kept with the decision')
    .action(lazy(load, 'approve'));
  about('reject', 'reject the step that a task waits at, which fails the task')
    .option('-m, --comment <text>', 'kept with the decision')
    .action(lazy(load, 'reject'));
  steering('answer', "answer a task's question")
    .argument('<choice>', 'one of those that `tasks show` offers')
    .argument('[text...]', 'your reply or advice')
    .option('--add-tokens <count>', 'with add_budget; by default as much again', number)
    .action(lazy(load, 'answer'));
  about('say', 'make a suggestion that the next decisions and model calls read')
    .argument('<text...>', 'the suggestion')
    .action(lazy(load, 'say'));
}

function addLibrary(parent: Command): void {
  const load = () => import('./libraries.ts');
  const about = (name: string, description: string): Command =>
    command(parent, name, description).argument('<library>', 'a name or an id');

  command(parent, 'list', 'list the libraries that you can read').action(lazy(load, 'list'));
  starting(
    creating(about('build', 'search arXiv, score the papers and write articles'))
      .option('--sync', 'only add what is new since the last build')
      .option('--months-back <count>', 'how far back to search (default: 6)', number)
      .option('--max-papers <count>', 'how many papers to score (default: 150)', number)
      .option('--threshold <score>', 'the lowest relevance to keep, from 0 to 1 (default: 0.8)', number)
      .option('--citation-depth <count>', 'how many rounds of citations to follow (default: 1)', number)
      .option('--articles <count>', 'how many articles to write (default: 50)', number),
  ).action(lazy(load, 'build'));
  starting(creating(about('import', 'add the papers of a bibliography, a list of ids, a PDF or a zip')))
    .argument('<file>', 'BibTeX, RIS, CSL JSON, CSV, arXiv ids or DOIs, PDF or zip')
    .action(lazy(load, 'importFile'));
  about('export', "write a library's papers as a bibliography")
    .addOption(
      new Option('-f, --format <format>', "by default the output's ending, or bibtex").choices([
        'bibtex',
        'ris',
        'csv',
      ]),
    )
    .option('-o, --output <file>', 'in place of standard output')
    .action(lazy(load, 'exportPapers'));
}

function addSkill(parent: Command): void {
  const load = () => import('./skills.ts');
  command(parent, 'list', 'list the workflows that you can run').action(lazy(load, 'list'));
  starting(
    command(parent, 'run', 'run a workflow in a topic')
      .argument('<workflow>', 'a name or an id')
      .addOption(topicOption())
      .option('-g, --goal <text>', "fills in {goal}; by default the workflow's name")
      .option('--var <name=value>', 'fills in {name} (repeatable)', variable)
      .option('--max-tokens <count>', 'its budget', number),
  ).action(lazy(load, 'run'));
}

function addTopic(parent: Command): void {
  const load = () => import('./topics.ts');
  command(parent, 'list', 'list your topics').action(lazy(load, 'list'));
  command(parent, 'add <name>', 'create a topic, and print its id')
    .option('-l, --library <library>', 'a library to link, by name or id (repeatable)', repeated)
    .action(lazy(load, 'add'));
}

function addAgent(agent: Command): void {
  starting(
    agent
      .argument('<prompt>', 'what to do; - reads it from standard input')
      .addOption(topicOption())
      .addOption(new Option('--tier <tier>', 'which model route to use').choices(AGENT_TIERS))
      .option('--max-steps <count>', 'model calls in each of its six turns', number)
      .option('--max-tokens <count>', 'its budget', number)
      .addOption(
        new Option('--save <folder>', 'a new or empty folder for the files that it writes').conflicts('detach'),
      )
      .option('--json', 'print the result as JSON'),
  ).action(lazy(() => import('./agent.ts'), 'ask'));
}

/** The commands that are clients of the HTTP API. They load no server code, and so start at once. */
export function addClientCommands(program: Command): void {
  const group = (name: string, description: string): Command =>
    program.command(name).description(description).helpGroup(CLIENT_GROUP);
  addTasks(group('tasks', 'list, follow and steer tasks'));
  addLibrary(group('library', 'build, import and export libraries'));
  addSkill(group('skill', 'run workflows'));
  addAgent(group('agent', "hand a prompt to an unattended agent that reads a topic's papers, and print its answer"));
  addTopic(group('topic', 'list and create topics'));
}
