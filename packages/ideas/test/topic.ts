import { expect } from 'vitest';
import { type IdeaDetail, type Sent } from '#contract';
import { type Member, type ModelServer, playLibrarian, playSupervisor, type SupervisorOptions } from '#testkit';
import { newLibrary, settled } from '../../literature/test/wiki/helpers.ts';

export { newLibrary, settled, terminalOf } from '../../literature/test/wiki/helpers.ts';

export function resetModel(model: ModelServer, options?: SupervisorOptions): void {
  model.reset();
  playLibrarian(model);
  playSupervisor(model, options);
}

export async function builtLibrary(member: Member, model: ModelServer, papers = 8) {
  resetModel(model);
  const library = await newLibrary(member);
  expect((await library.build({ max_papers: papers, compile_top_n: papers })).status).toBe('done');
  return library;
}

/** A new topic, with the calls that its owner makes. */
export async function newTopic(member: Member, library_ids: string[] = [], language: 'en' | 'zh' = 'en') {
  const { id } = await member.api('POST /projects', { body: { name: 'Retrieval', language } });
  for (const library_id of library_ids) {
    await member.api('PUT /projects/:id/libraries/:library_id', { params: { id, library_id } });
  }
  const params = { id };
  const start = {
    forge: (knobs: NonNullable<Sent<'POST /projects/:id/forge', 'body'>>['knobs'] = {}) =>
      member.api('POST /projects/:id/forge', { params, body: { knobs } }),
    tournament: (body: Sent<'POST /projects/:id/review/tournament', 'body'> = {}) =>
      member.api('POST /projects/:id/review/tournament', { params, body }),
    proposal: ({ knobs, seed }: Partial<Sent<'POST /projects/:id/ideas/deep', 'body'>> = {}) =>
      member.api('POST /projects/:id/ideas/deep', {
        params,
        body: {
          seed: seed ?? { type: 'text', value: 'retrieval for rare questions' },
          knobs: { confirm_goal: false, ...knobs },
        },
      }),
  };
  const list = async (query: Sent<'GET /projects/:id/ideas', 'query'> = {}) =>
    (await member.api('GET /projects/:id/ideas', { params, query })).items;
  const add = (title: string, more: Partial<Sent<'POST /projects/:id/ideas', 'body'>> = {}) =>
    member.api('POST /projects/:id/ideas', { params, body: { title, summary: `About ${title}.`, ...more } });
  return {
    id,
    params,
    start,
    list,
    add,
    forge: async (...how: Parameters<typeof start.forge>) => settled(member, await start.forge(...how)),
    tournament: async (...how: Parameters<typeof start.tournament>) => settled(member, await start.tournament(...how)),
    proposal: async (...how: Parameters<typeof start.proposal>) => settled(member, await start.proposal(...how)),
    details: async () =>
      Promise.all((await list()).map((idea) => member.api('GET /ideas/:id', { params: { id: idea.id } }))),
    leaderboard: () => member.api('GET /projects/:id/leaderboard', { params }),
    debates: async () => (await member.api('GET /projects/:id/debates', { params })).items,
    async addMany(count: number) {
      const ideas: IdeaDetail[] = [];
      while (ideas.length < count) ideas.push(await add(`Idea ${ideas.length + 1}`));
      return ideas;
    },
  };
}

/** Every key that the idea cites is one of its papers, and every paper opens. */
export async function expectLinked(member: Member, idea: IdeaDetail): Promise<void> {
  const cited = JSON.stringify(idea).match(/(?<=\[|, )P\d+(?=[\],])/g) ?? [];
  expect(cited.length).toBeGreaterThan(0);
  expect(idea.papers.map(({ key }) => key)).toEqual(expect.arrayContaining([...cited]));
  expect(idea.papers.map(({ key }) => key)).toEqual(idea.papers.map((_, index) => `P${index + 1}`));
  for (const { id, library_id, title, url } of idea.papers) {
    const params = { id: library_id!, paper_id: id! };
    if (id) expect(await member.api('GET /libraries/:id/papers/:paper_id', { params })).toMatchObject({ title });
    else expect(url).toMatch(/^https:\/\/(arxiv|doi)\.org\//);
  }
}
