import { range } from 'es-toolkit';
import { sql, toJson } from '#db';
import { draw, type Filler, oneOf, rowsUpTo } from './filler.ts';
import { DEFINITION, type Originals } from './originals.ts';
import type { Sizes } from './sizes.ts';
import type { Dice } from './words.ts';

const PHRASES = 20_000;
const LINES_A_TASK = 49;
const CALLS_A_TASK = 10;

/** Of every hundred tasks. */
const SHARES: Record<keyof Originals['tasks'], number> = {
  custom: 40,
  build: 28,
  agent: 10,
  forge: 5,
  tournament: 3,
  upload: 3,
  draft: 3,
  deck: 3,
  review: 2,
  gated: 2,
  asking: 1,
};

const phrase = (n: string): string => `(select text from phrases where place = ${draw('phrase', PHRASES, n)})`;

/** Each topic has five people, three libraries and three skills. The first library and a tenth of the rest are public. */
export async function fillPeople(fill: Filler, sizes: Sizes, dice: Dice): Promise<void> {
  await fill.run(sql`create temporary table phrases as select place - 1 as place, text
    from json_array_elements_text(${toJson(range(PHRASES).map(() => dice.prose(7)))}) with ordinality as each (text, place)`);
  await fill.run('create index on phrases (place); analyze phrases');
  const some = (sort: string, count: number, n = 'n'): string => `nth('${sort}', ${draw(sort, count, n)})`;
  const named = (noun: string): string => `'${noun} ' || n || ' ' || split_part(${phrase('n')}, ' ', 1)`;
  const visibility = `case when n % 10 = 0 then 'public' else 'personal' end`;
  const created_by = some('user', sizes.users);

  await fill.insert('users', rowsUpTo(sizes.users), {
    id: `nth('user', n)`,
    name: named('Person'),
    email: `n || '@example.org'`,
  });
  await fill.insert('projects', rowsUpTo(sizes.topics), { id: `nth('topic', n)`, name: named('Topic') });
  await fill.insert('libraries', rowsUpTo(sizes.libraries), {
    id: `nth('library', n)`,
    name: named('Library'),
    definition: `(select definition from libraries where definition ->> 'statement' = '${DEFINITION.statement}')
      || jsonb_build_object('statement', ${phrase('n')})`,
    visibility,
    created_by,
  });
  const skill = `(select * from skills where name = 'Ends done')`;
  await fill.copy(
    'skill_versions',
    `${rowsUpTo(sizes.skills)}, ${skill} skill join skill_versions original on skill_id = skill.id`,
    {
      skill_id: `nth('skill', n)`,
    },
  );
  await fill.copy('skills', `${rowsUpTo(sizes.skills)}, ${skill} original`, {
    id: `nth('skill', n)`,
    name: named('Skill'),
    visibility,
    created_by,
  });

  const each = (count: number): string =>
    `${rowsUpTo(sizes.topics)}, generate_series(1, ${count}) place on conflict do nothing`;
  const [project_id, pair] = [`nth('topic', n)`, 'n * 10 + place'];
  const role = `case place when 1 then 'owner' else 'member' end`;
  await fill.insert('project_members', each(5), { project_id, user_id: some('user', sizes.users, pair), role });
  await fill.insert('project_skills', each(3), { project_id, skill_id: some('skill', sizes.skills, pair) });
  await fill.insert('project_libraries', each(3), {
    project_id,
    library_id: `nth('library', (n + place - 1) % ${sizes.libraries})`,
  });
}

/** A year of tasks. The first topic and the first library have three in ten of them, and one has as many lines as there are tasks. */
export async function fillTasks(fill: Filler, sizes: Sizes, originals: Originals): Promise<void> {
  const sorts = Object.entries(SHARES).flatMap(([sort, share]) => Array<string>(share).fill(sort));
  const skewed = (sort: string, count: number): string =>
    `nth('${sort}', case when n / 100 % 10 < 3 then 0 else 1 + (n / 100 + ${draw(sort, count, 'n % 100')}) % ${count - 1} end)`;
  await fill.run(`create temporary table tasks as select n, sort, run.id as original_id, nth('task', n) as id,
      case when run.project_id is not null then ${skewed('topic', sizes.topics)} end as project_id,
      case when run.library_id is not null then ${skewed('library', sizes.libraries)} end as library_id,
      nth('user', ${draw('user', sizes.users)}) as user_id, ${phrase('n')} as goal,
      now() - interval '365 days' * (1 - n::float / ${sizes.tasks}) as at,
      case when n = ${sizes.tasks * 0.9} then ${sizes.tasks} else ${LINES_A_TASK} end as lines
    from ${rowsUpTo(sizes.tasks)}, lateral (select (array['${sorts.join("', '")}'])[1 + n * 37 % 100] as sort) chosen
      join voyage_runs run on run.id = ('${JSON.stringify(originals.tasks)}'::jsonb ->> sort)::uuid order by n;
    analyze tasks`);
  const partsOf = (table: string, key = 'run_id'): string =>
    `tasks join ${table} original on original.${key} = original_id order by n`;
  const [id, project_id, created_at] = ['tasks.id', 'tasks.project_id', 'at'];
  const isStopped = `sort in ('custom', 'build') and ${draw('stopped', 10)} = 0`;

  await fill.copy('voyage_runs', partsOf('voyage_runs', 'id'), {
    id,
    project_id,
    created_at,
    library_id: 'tasks.library_id',
    created_by: 'user_id',
    goal: 'tasks.goal',
    status: `case when ${isStopped} then ${oneOf('how', ['failed', 'cancelled'])} else status end`,
    finish_reason: `case when not (${isStopped}) then finish_reason end`,
    last_event_id: 'lines',
    started_at: 'at',
    finished_at: 'at + (finished_at - started_at)',
  });
  for (const table of [
    'voyage_steps',
    'voyage_records',
    'voyage_checkpoints',
    'import_entries',
    'agent_entries',
    'agent_files',
  ])
    await fill.copy(table, partsOf(table), { run_id: id });
  await fill.copy('voyage_messages', partsOf('voyage_messages'), {
    id: `nth('message ' || seq, n)`,
    run_id: id,
    created_at,
  });
  await fill.insert('voyage_events', 'tasks, generate_series(1, lines) seq', {
    run_id: id,
    seq: 'seq',
    type: `'log'`,
    data: `json_build_object('level', 'info', 'at', '2027-01-01T00:00:00.000Z', 'message', goal)`,
  });
  await fill.copy(
    'gates',
    `tasks, gates original where voyage_id = '${originals.tasks.gated}' and (sort = 'gated' or sort = 'custom' and n % 3 = 0)`,
    {
      id: `nth('gate', n)`,
      status: `case sort when 'gated' then 'pending' else 'approved' end`,
      subject_id: `nth('step', n)`,
      voyage_id: id,
      project_id,
      created_at,
    },
  );
  await fill.copy('activities', `tasks, (select * from activities limit 1) original`, {
    id: `nth('activity', n)`,
    project_id,
    library_id: 'tasks.library_id',
    user_id: 'tasks.user_id',
    created_at,
  });
  await fill.copy('presentations', partsOf('presentations', 'id'), { id, project_id });
  await fill.copy('slide_figures', partsOf('slide_figures', 'presentation_id'), { presentation_id: id });
  await fill.copy('tournaments', partsOf('tournaments', 'voyage_id'), { voyage_id: id, project_id });

  await fillUsage(fill);
  await fillIdeas(fill);
  await fillExperiments(fill, originals);
  await fillManuscripts(fill, originals);
}

async function fillUsage(fill: Filler): Promise<void> {
  await fill.run('delete from usage_days');
  await fill.copy(
    'llm_usage',
    `tasks, generate_series(1, ${CALLS_A_TASK}) call, (select * from llm_usage limit 1) original`,
    {
      id: `nth('call', n * ${CALLS_A_TASK} + call)`,
      voyage_id: 'tasks.id',
      step_seq: 'call % 5',
      user_id: 'tasks.user_id',
      project_id: 'tasks.project_id',
      library_id: 'tasks.library_id',
      stage: `sort || call % 2`,
      model: `'model ' || call % 2`,
      prompt_tokens: '1000 + n % 500',
      cost: '0.001',
      created_at: 'at',
    },
  );
  await fill.insert('usage_counters', 'tasks', { key: 'id', prompt_tokens: '12000', completion_tokens: '2000' });
}

/** Eight from each forge. A tournament's twelve debates are between the ideas of one. */
async function fillIdeas(fill: Filler): Promise<void> {
  const each = `(select n * 8 + place as n, id as run_id, project_id, user_id, at from tasks, generate_series(0, 7) place
    where sort = 'forge') each`;
  await fill.copy('ideas', `${each}, (select * from ideas limit 1) original`, {
    id: `nth('idea', n)`,
    project_id: 'each.project_id',
    voyage_id: 'run_id',
    title: phrase('n'),
    summary: `repeat(${phrase('n + 1')} || '. ', 6)`,
    status: `case when ${draw('promoted', 30)} = 0 then 'promoted' else 'candidate' end`,
    merit: `${draw('merit', 100)} / 10.0`,
    rating: `1000 + ${draw('rating', 400)}`,
    entered: 'n % 8 < 4',
    trashed_at: `case when n % 8 = 7 and ${draw('trashed', 3)} = 0 then now() end`,
    created_at: 'at',
  });
  await fill.insert('idea_comments', `${each}, generate_series(1, 2) comment`, {
    id: `nth('comment', n * 2 + comment)`,
    idea_id: `nth('idea', n)`,
    user_id: 'user_id',
    text: phrase('n + comment'),
  });
  await fill.run(`create index on tasks (project_id, n) where sort = 'forge'`);
  const forge = `lateral (select n from tasks near where sort = 'forge' and project_id = tasks.project_id order by n < tasks.n, n limit 1) forge`;
  await fill.copy(
    'debates',
    `tasks, ${forge}, generate_series(0, 11) match, (select * from debates limit 1) original where sort = 'tournament'`,
    {
      id: `nth('debate', tasks.n * 12 + match)`,
      project_id: 'tasks.project_id',
      voyage_id: 'tasks.id',
      pro_id: `nth('idea', forge.n * 8 + match % 4)`,
      con_id: `nth('idea', forge.n * 8 + (match + 1) % 4)`,
    },
  );
}

async function fillExperiments(fill: Filler, { experiment }: Originals): Promise<void> {
  const copies = `(select * from tasks where sort = 'draft') tasks`;
  const experiment_id = `nth('experiment', n)`;
  await fill.copy('experiments', `${copies}, experiments original`, {
    id: experiment_id,
    project_id: 'tasks.project_id',
    title: 'tasks.goal',
  });
  for (const table of ['experiment_rounds', 'experiment_files'])
    await fill.copy(table, `${copies}, ${table} original where experiment_id = '${experiment}'`, { experiment_id });
  const copyOf = (column: string): string => `nth(original.${column}::text, n)`;
  await fill.copy('experiment_jobs', `${copies}, experiment_jobs original`, { id: copyOf('id'), experiment_id });
  await fill.copy('experiment_series', `${copies}, experiment_series original`, {
    id: copyOf('id'),
    job_id: copyOf('job_id'),
  });
  await fill.copy('experiment_points', `${copies}, experiment_points original`, { series_id: copyOf('series_id') });
}

async function fillManuscripts(fill: Filler, { tasks }: Originals): Promise<void> {
  const copies = `(select * from tasks where sort = 'review') tasks`;
  const [manuscript_id, review_id] = [`nth('manuscript', n)`, `nth('review', n)`];
  await fill.copy('manuscripts', `${copies}, manuscripts original`, {
    id: manuscript_id,
    project_id: 'tasks.project_id',
    title: 'goal',
  });
  for (const table of ['manuscript_versions', 'manuscript_files', 'manuscript_builds'])
    await fill.copy(table, `${copies}, ${table} original`, { manuscript_id });
  await fill.copy('paper_reviews', `${copies}, paper_reviews original where voyage_id = '${tasks.review}'`, {
    id: review_id,
    manuscript_id,
    voyage_id: 'tasks.id',
    gate_id: 'null',
  });
  for (const table of ['review_citations', 'review_opinions'])
    await fill.copy(table, `${copies}, ${table} original`, { review_id });
}
