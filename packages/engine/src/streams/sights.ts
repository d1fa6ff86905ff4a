import { canSeeRun, prepared, type Queries, sql } from '#db';
import type { Scope } from '../kind.ts';

/** Who may see the runs of each scope. It is asked once for all viewers, since every hint concerns them all. */
export class Sights {
  readonly #db: Queries;
  readonly #known = new Map<string, Map<string, boolean>>();

  constructor(db: Queries) {
    this.#db = db;
  }

  async whoSees({ project_id, library_id, created_by }: Scope, user_ids: string[]): Promise<string[]> {
    const known = this.#known.getOrInsertComputed(`${project_id} ${library_id} ${created_by}`, () => new Map());
    const unknown = user_ids.filter((id) => !known.has(id));
    if (unknown.length > 0) {
      const id = sql`person.id`;
      const answers = await this.#db.rows<{ id: string; sees: boolean }>(
        prepared(sql`select person.id, case person.role when 'admin' then ${canSeeRun({ id, role: 'admin' })}
            else ${canSeeRun({ id, role: 'member' })} end is true as sees
          from users person, (select ${project_id}::uuid as project_id, ${library_id}::uuid as library_id,
            ${created_by}::uuid as created_by) run
          where person.id = any (${unknown})`),
      );
      for (const answer of answers) known.set(answer.id, answer.sees);
    }
    return user_ids.filter((id) => known.get(id));
  }

  forget(): void {
    this.#known.clear();
  }
}
