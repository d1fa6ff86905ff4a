import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { type Idea, replaceCitations } from '#contract';
import { newId } from '#db';
import { type Member, useLab } from '#testkit';
import { builtLibrary, newTopic } from './topic.ts';

const lab = useLab();
let owner: Member;
let member: Member;
let library: Awaited<ReturnType<typeof builtLibrary>>;

beforeAll(async () => {
  [owner, member] = [await lab.addUser(), await lab.addUser()];
  library = await builtLibrary(owner, lab.model, 3);
});

async function sharedTopic() {
  const topic = await newTopic(owner, [library.id]);
  await owner.api('POST /projects/:id/members', { params: topic.params, body: { email: member.email } });
  return topic;
}

const titles = (ideas: Idea[]): string[] => ideas.map(({ title }) => title);

test('citations are found in prose, and not in code, displayed maths or links', async () => {
  const marked = (text: string): string => replaceCitations(text, (keys) => `<${keys.join('+')}>`);
  expect(marked('[P1] [P2, P10; P3] [P4，P5]')).toBe('<P1> <P2+P10+P3> <P4+P5>');
  const others = '`a[P1]` $$[P1]$$ [P1](https://example.org) [1] [P] ```\n[P1]\n```';
  expect(marked(others)).toBe(others);
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('[', ']', 'P1', 'P22', ', ', '$', '`', ' x') }), (text) => {
      expect(replaceCitations(text, (keys) => `[${keys.join(', ')}]`)).toBe(text);
    }),
    { seed: 6 },
  );
});

test('an idea is added and edited by hand, and cites only papers of the libraries', async () => {
  const topic = await sharedTopic();
  const [first, second, third] = (await library.papers({ status: 'kept' })).map(({ id }) => id) as [
    string,
    string,
    string,
  ];
  const idea = await topic.add('Mine', {
    sections: { method: 'As in [P2].', risks: 'Few.' },
    paper_ids: [first, second],
  });
  expect(idea).toMatchObject({
    origin: 'hand',
    scores: null,
    rating: 1200,
    creator: { id: owner.id },
    edited_at: null,
  });

  const params = { id: idea.id };
  const edit = (body: object) => member.api('PATCH /ideas/:id', { params, body });
  const changed = await edit({ version: 1, title: 'a\u0000b', sections: { risks: '' }, paper_ids: [third] });
  expect(changed).toMatchObject({ title: 'a\uFFFDb', version: 2, edited_at: expect.any(String) });
  expect(changed.sections).toEqual({ method: 'As in [P2].' });
  expect(changed.papers).toMatchObject([
    { key: 'P2', id: second },
    { key: 'P3', id: third },
  ]);

  await expect(edit({ version: 1, title: 'Stale' })).rejects.toMatchObject({ status: 409, code: 'IDEA_CHANGED' });
  const faults = {
    summary: { summary: 'See [P9].' },
    'sections.design': { sections: { design: 'D' } },
    paper_ids: { paper_ids: [newId()] },
  };
  for (const [field, body] of Object.entries(faults))
    await expect(edit(body)).rejects.toMatchObject({ status: 400, details: [{ field }] });
  await expect((await newTopic(owner)).add('Unlinked', { paper_ids: [first] })).rejects.toMatchObject({ status: 400 });
  expect(await member.api('GET /ideas/:id', { params })).toEqual(changed);
});

test('the list filters, and pages through ties in every order', async () => {
  const topic = await sharedTopic();
  await topic.addMany(3);
  await topic.add('100% <b>sure</b>');
  await topic.forge({ num_ideas: 2 });
  expect(titles(await topic.list({ q: '0%' }))).toEqual(['100% <b>sure</b>']);
  expect(await topic.list({ origin: 'forge', depth: 'sketch', status: 'candidate' })).toHaveLength(2);
  expect((await topic.list({ sort: 'score' })).map(({ composite }) => composite !== null)).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  for (const sort of ['newest', 'score', 'rating'] as const) {
    const seen: Idea[] = [];
    let cursor: string | undefined;
    do {
      const page = await member.api('GET /projects/:id/ideas', {
        params: topic.params,
        query: { sort, limit: 1, cursor },
      });
      seen.push(...page.items);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    expect(seen).toEqual(await topic.list({ sort }));
  }
  const [{ id }] = (await topic.list({ q: 'sure</b>' })) as [Idea];
  expect(await (await member.api('GET /ideas/:id/export', { params: { id } })).text()).toMatch(
    /^# 100% \\<b\\>sure\\<\/b\\>\n/,
  );
});

test("a comment is deleted by its author or the topic's owner", async () => {
  const topic = await sharedTopic();
  const params = { id: (await topic.add('Mine')).id };
  const say = (who: Member, text: string) => who.api('POST /ideas/:id/comments', { params, body: { text } });
  const [owners, members] = [await say(owner, 'First'), await say(member, 'Second')];
  expect((await member.api('GET /ideas/:id/comments', { params })).items).toEqual([members, owners]);
  const remove = (who: Member, comment_id: string) =>
    who.api('DELETE /ideas/:id/comments/:comment_id', { params: { ...params, comment_id } });
  await expect(remove(member, owners.id)).rejects.toMatchObject({ status: 403 });
  await remove(owner, members.id);
  expect(await topic.list()).toMatchObject([{ comment_count: 1 }]);
});

test('only an owner decides a promotion, and a rejected one can be asked for again', async () => {
  const topic = await sharedTopic();
  const params = { id: (await topic.add('Mine')).id };
  const promote = () => member.api('POST /ideas/:id/promote', { params });
  const gate = await promote();
  expect(gate).toMatchObject({
    kind: 'idea_promotion',
    payload: { idea: { title: 'Mine' }, requested_by: { id: member.id } },
  });
  expect((await promote()).id).toBe(gate.id);
  expect(await topic.list()).toMatchObject([{ status: 'candidate', promotion_gate_id: gate.id }]);
  await expect(member.api('POST /gates/:id/approve', { params: { id: gate.id }, body: {} })).rejects.toMatchObject({
    status: 404,
  });

  await owner.api('POST /gates/:id/reject', { params: { id: gate.id }, body: { comment: 'Not yet.' } });
  expect(await topic.list()).toMatchObject([{ status: 'candidate', promotion_gate_id: null }]);
  const comments = await member.api('GET /ideas/:id/comments', { params });
  expect(comments.items).toMatchObject([{ text: 'Not yet.', author: { id: owner.id } }]);
  await owner.api('POST /gates/:id/approve', { params: { id: (await promote()).id }, body: {} });
  expect(await topic.list()).toMatchObject([{ status: 'promoted', promotion_gate_id: null }]);
  await expect(promote()).rejects.toMatchObject({ status: 409, code: 'IDEA_ALREADY_PROMOTED' });
});

test('a trashed idea takes no part in anything, and comes back with its rating and debates', async () => {
  const topic = await sharedTopic();
  await topic.addMany(2);
  await topic.tournament({ rounds: 1 });
  const [idea] = (await topic.leaderboard()).items;
  const params = { id: idea!.id };
  const gate = await member.api('POST /ideas/:id/promote', { params });
  await member.api('DELETE /ideas/:id', { params });

  expect(titles(await topic.list({ trashed: true }))).toEqual([idea!.title]);
  expect([(await topic.list()).length, (await topic.leaderboard()).items.length, await topic.debates()]).toEqual([
    1,
    1,
    [],
  ]);
  await expect(owner.api('POST /gates/:id/approve', { params: { id: gate.id }, body: {} })).rejects.toMatchObject({
    code: 'GATE_ALREADY_DECIDED',
  });
  await expect(member.api('PATCH /ideas/:id', { params, body: { title: 'New' } })).rejects.toMatchObject({
    code: 'IDEA_TRASHED',
  });
  await expect(topic.start.tournament()).rejects.toMatchObject({ code: 'NOT_ENOUGH_IDEAS' });

  expect(await member.api('POST /ideas/:id/restore', { params })).toMatchObject({ rating: 1216, trashed_at: null });
  expect(await topic.debates()).toHaveLength(1);
});

test('outsiders get 404 for everything', async () => {
  const topic = await sharedTopic();
  const [idea] = await topic.addMany(2);
  await topic.tournament({ rounds: 1 });
  const comment = await owner.api('POST /ideas/:id/comments', { params: { id: idea!.id }, body: { text: 'Ours' } });
  const [debate] = await topic.debates();
  const { api } = await lab.addUser();
  const [params, of] = [topic.params, { params: { id: idea!.id } }];
  const replies = await Promise.allSettled([
    api('GET /projects/:id/ideas', { params }),
    api('POST /projects/:id/ideas', { params, body: { title: 'T', summary: 'S' } }),
    api('POST /projects/:id/forge', { params, body: {} }),
    api('POST /projects/:id/review/tournament', { params, body: {} }),
    api('POST /projects/:id/ideas/deep', { params, body: { seed: { type: 'idea', value: idea!.id } } }),
    api('GET /projects/:id/leaderboard', { params }),
    api('GET /projects/:id/debates', { params }),
    api('GET /debates/:id', { params: { id: debate!.id } }),
    api('GET /ideas/:id', of),
    api('PATCH /ideas/:id', { ...of, body: { title: 'T' } }),
    api('DELETE /ideas/:id', of),
    api('POST /ideas/:id/restore', of),
    api('GET /ideas/:id/export', of),
    api('POST /ideas/:id/promote', of),
    api('GET /ideas/:id/comments', of),
    api('POST /ideas/:id/comments', { ...of, body: { text: 'Hello' } }),
    api('DELETE /ideas/:id/comments/:comment_id', { params: { ...of.params, comment_id: comment.id } }),
  ]);
  expect(replies).toMatchObject(replies.map(() => ({ reason: { status: 404 } })));
});
