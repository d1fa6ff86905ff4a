import { type Client, createClient } from '#contract';
import { type Sql, sql } from '#db';
import type { Member, ProcessLab } from '#testkit';
import type { Timings } from './timings.ts';
import type { Size } from './sizes.ts';
import { Dice } from './words.ts';

export type Role = 'admin' | 'member';
/** An `id`, and the other parameters that go with it. */
type Found = { id: string } & Record<string, string>;

/** Something that is done so many times by each person in each lab. */
export interface Errand {
  name: string;
  rounds: number;
  admins_only?: boolean;
  run(visit: Visit): Promise<unknown>;
}

const POOL = 200;
const ALIASES: Record<string, string> = { t: 'projects', tasks: 'voyages', slides: 'presentations' };

/** Queries for the records that a person visits, by the word for them in a path. */
function recordsOf(topic: Sql, library: Sql): Record<string, Sql> {
  const tasks = (condition: Sql): Sql => sql`select id from voyage_runs where project_id = ${topic} and ${condition}`;
  const read = sql`documents join library_papers held using (paper_id) where held.library_id = ${library}
    and coalesce(documents.library_id, held.library_id) = held.library_id`;
  return {
    projects: sql`select id, name from projects where id = ${topic}`,
    libraries: sql`select id, name from libraries where id = ${library}`,
    voyages: tasks(sql`status = 'done'`),
    workflows: tasks(sql`status = 'done' and kind = 'custom'`),
    'agent-tasks': sql`select id, path from voyage_runs join agent_files on run_id = id where project_id = ${topic}`,
    imports: sql`select id from voyage_runs where library_id = ${library} and kind = 'library_import'`,
    skills: sql`select id, name from skills where visibility = 'public' and created_by is not null`,
    users: sql`select id, email from users where email ~ '^[0-9]+@'`,
    papers: sql`select paper_id as id from ${read}`,
    titles: sql`select id, title from papers`,
    feed: sql`select paper_id as id, announced_on::text as day from daily_entries`,
    documents: sql`select id, '1' as number from ${read}`,
    uploads: sql`select id from documents where library_id = nth('library', 0)`,
    concepts: sql`select id from concepts where library_id = ${library} and paper_count > 1`,
    ideas: sql`select id, voyage_id from ideas where project_id = ${topic} and trashed_at is null`,
    debates: sql`select debates.id from debates join ideas pro on pro.id = pro_id where pro.project_id = ${topic}`,
    presentations: sql`select id, (select min(slide) from slide_figures where presentation_id = id)::text as number
      from presentations where project_id = ${topic}`,
    manuscripts: sql`select id, 'main.tex' as path from manuscripts where project_id = ${topic}`,
    reviews: sql`select review.id from paper_reviews review join manuscripts on manuscripts.id = manuscript_id where project_id = ${topic}`,
    experiments: sql`select distinct on (experiment_id) experiment_id as id, job.id as job_id, '1' as round, 'train.py' as path,
        'accuracy' as name, (select split_part(min(path), '/', 2) from experiment_files) as file
      from experiments join experiment_jobs job on experiment_id = experiments.id where project_id = ${topic}`,
    webhooks: sql`select id from webhooks`,
  };
}

/** Made for each pass, since its address is that of a stand-in. It has had a delivery for one task in ten. */
async function addWebhook({ admin, db, model }: ProcessLab): Promise<void> {
  const { id } = await admin.api('POST /admin/webhooks', { body: { name: 'Chat', url: model.url } });
  await admin.api('POST /admin/webhooks/:id/test', { params: { id } });
  await db.execute(sql`insert into webhook_deliveries (id, webhook_id, key, event, status, attempts)
    select nth('delivery', n), webhook_id, n, event, status, attempts
    from webhook_deliveries, generate_series(1, (select count(*) / 10 from voyage_runs)) n`);
  await db.execute(sql`analyze webhook_deliveries`);
}

/** One person in one lab. */
export class Visit {
  readonly lab: ProcessLab;
  readonly member: Member;
  /** Times each call under its endpoint's name. */
  readonly api: Client;
  dice = new Dice(0);
  readonly #size: Size;
  readonly #timings: Timings;
  readonly #pools = new Map<string, Found[]>();

  constructor(lab: ProcessLab, size: Size, member: Member, timings: Timings) {
    this.lab = lab;
    this.member = member;
    this.#size = size;
    this.#timings = timings;
    this.api = this.timed(createClient({ url: lab.url, token: member.token }));
  }

  /** The admin works in the largest topic and library. The member is in three ordinary topics, and curates one library.
   * Each takes over the tasks and usage of one generated person. */
  static async start(lab: ProcessLab, size: Size, role: Role, timings: Timings): Promise<Visit> {
    const visit = new Visit(lab, size, role === 'admin' ? lab.admin : await lab.addUser(), timings);
    const [{ id }, own] = [visit.member, role === 'admin' ? 0 : 1];
    await lab.db.execute(sql`with joined as (
        insert into project_members (project_id, user_id, role)
        select nth('topic', n), ${id}, 'owner' from generate_series(${own}::int, ${own * 3}::int) n
      ),
      started as (update voyage_runs set created_by = ${id} where created_by = nth('user', ${own})),
      spent as (update usage_days set user_id = ${id} where user_id = nth('user', ${own}))
      insert into library_curators (library_id, user_id) values (nth('library', ${own}), ${id})`);
    if (role === 'admin') await addWebhook(lab);
    for (const [sort, select] of Object.entries(recordsOf(sql`nth('topic', ${own})`, sql`nth('library', ${own})`)))
      visit.#pools.set(
        sort,
        await lab.db.rows(sql`select * from (${select}) found order by md5(id::text) limit ${POOL}`),
      );
    return visit;
  }

  get role(): Role {
    return this.member.role as Role;
  }

  any(sort: string): Found {
    const pool = this.#pools.get(ALIASES[sort] ?? sort);
    if (!pool?.length) throw new Error(`The ${this.#size} lab has no ${sort} for the ${this.role}.`);
    return this.dice.pick(pool);
  }

  /** Values for the parameters of a path, each named by the word before it, and whatever else goes with its first record. */
  paramsOf(path: string): Record<string, string> {
    let params: Record<string, string> = {};
    for (const [, sort, name] of path.matchAll(/([\w-]+)\/:(\w+)/g)) {
      if (name! in params) continue;
      const { id, ...more } = this.any(sort!);
      params = { ...more, ...params, [name!]: id };
    }
    return params;
  }

  async time<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    const result = await work();
    this.#timings.add(name, this.role, this.#size, performance.now() - began);
    return result;
  }

  timed(api: Client): Client {
    return ((name: never, call: never) => this.time(name, () => api(name, call))) as Client;
  }
}
