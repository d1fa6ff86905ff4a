import { range, sortBy, sum, sumBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { newId } from '#db';
import { type Member, type ModelCall, taggedText, tasteFor, useLab } from '#testkit';
import { type Entrant, type Pair, pairRound, ratingShift, schedule } from '../src/review/pairing.ts';
import { newTopic, resetModel, settled, terminalOf } from './topic.ts';

const lab = useLab();
let owner: Member;

beforeAll(async () => void (owner = await lab.addUser()));
beforeEach(() => resetModel(lab.model));

async function topicOf(count: number) {
  const topic = await newTopic(owner);
  return { ...topic, ideas: await topic.addMany(count) };
}

const isRuling = (call: ModelCall): boolean => call.schema_name === 'idea_judge';
const isAbout = (call: ModelCall, title: string): boolean => call.prompt.includes(`# ${title}\n`);

test("Elo's rule, with K = 32", () => {
  expect(ratingShift(1200, 1200, 'pro')).toBe(16);
  expect(ratingShift(1200, 1200, 'draw')).toBe(0);
  expect(ratingShift(1600, 1200, 'con')).toBeCloseTo((-32 * 10) / 11);
});

test('pairing keeps to one depth, one match a round, the quota, and has no rematch', async () => {
  const field = fc.array(fc.constantFrom('sketch', 'proposal'), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(field, fc.integer({ min: 1, max: 10 }), (depths, quota) => {
      const entrants: Entrant[] = depths.map((depth, index) => ({ id: `${index}`, depth, rating: 1200 }));
      const played: Pair[] = [];
      const scheduled = schedule(entrants, quota);
      for (const _ of scheduled) {
        const pairs = pairRound(entrants, played, quota);
        expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
        for (const [pro, con] of pairs) {
          expect(pro.depth).toBe(con.depth);
          const shift = ratingShift(pro.rating, con.rating, tasteFor(pro.id) > tasteFor(con.id) ? 'pro' : 'con');
          [pro.rating, con.rating] = [pro.rating + shift, con.rating - shift];
        }
        played.push(...pairs);
      }
      expect(
        new Set(
          played.map((pair) =>
            pair
              .map(({ id }) => id)
              .sort()
              .join(),
          ),
        ).size,
      ).toBe(played.length);
      for (const entrant of entrants)
        expect(played.filter((pair) => pair.includes(entrant)).length).toBeLessThanOrEqual(quota);
      expect(played.length).toBeLessThanOrEqual(sum(scheduled));
      expect(played.length).toBeGreaterThanOrEqual(0.75 * sum(scheduled));
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('eight ideas play three rounds of four matches, and the favourite of the judge comes first', async () => {
  const topic = await topicOf(8);
  await owner.api('POST /ideas/:id/comments', {
    params: { id: topic.ideas[0]!.id },
    body: { text: 'We lack the data.' },
  });
  const skill = await owner.api('POST /skills', {
    body: { kind: 'persona', name: 'Chair', body: 'You chair a panel.' },
  });
  const task = await topic.tournament({ personas: { judge: skill.id, con: 'You are a sceptic.' } });

  expect(task.steps.map(({ action }) => action.slice(7))).toEqual(['pair', 'match', 'match', 'match', 'summarize']);
  expect(task.steps.at(-1)!.observation).toEqual({ planned: 12, completed: 12, failed: 0, partial: false });
  const { items, tournament } = await topic.leaderboard();
  expect(tournament).toMatchObject({ voyage_id: task.id, completed: 12, partial: false });
  const favourite = sortBy(topic.ideas, [({ title }) => -tasteFor(title)])[0]!;
  expect(items[0]).toMatchObject({ id: favourite.id, wins: 3, rating: 1248 });
  expect(items.map(({ wins, losses }) => wins + losses)).toEqual(range(8).map(() => 3));
  expect(sumBy(items, ({ rating }) => rating)).toBeCloseTo(8 * 1200);
  expect(task.artifacts['leaderboard.md']).toContain(`| ${favourite.title} | 1248 | 3 | 0 | 0 |`);

  const { calls } = lab.model;
  expect(calls).toHaveLength(72);
  expect(calls.filter(({ prompt }) => prompt.includes('We lack the data.'))).toHaveLength(18);
  expect(calls.filter(({ prompt }) => prompt.startsWith('You chair a panel.'))).toEqual(calls.filter(isRuling));
  expect(calls.filter(({ prompt }) => prompt.startsWith('You are a sceptic.'))).toHaveLength(24);
  const debate = await owner.api('GET /debates/:id', { params: { id: (await topic.debates())[0]!.id } });
  expect(debate.exchanges).toHaveLength(2);
  expect(debate.exchanges[0]!.pro).toMatch(new RegExp(`^\\*${debate.pro.title}`));
  expect(debate.rulings).toMatchObject([
    { first: 'pro', winner: debate.outcome },
    { first: 'con', winner: debate.outcome },
  ]);
});

test('the matches of a round run at once, and ratings do not depend on which finishes first', async () => {
  async function ratingsWhenLast(title: string): Promise<[string, number][]> {
    resetModel(lab.model);
    const topic = await topicOf(4);
    // Its match cannot end until the other match of the round is on record.
    const waited = new Map<number, Promise<void>>();
    let rulings = 0;
    lab.model.script(async (call) => {
      if (!isRuling(call) || !isAbout(call, title)) return undefined;
      const round = Math.floor(rulings++ / 2);
      await waited.getOrInsertComputed(round, async () => {
        while ((await topic.debates()).length <= 2 * round);
      });
      return undefined;
    });
    await topic.tournament({ rounds: 1 });
    return (await topic.leaderboard()).items.map((idea) => [idea.title, idea.rating]);
  }
  const ratings = await ratingsWhenLast('Idea 1');
  expect(new Set(ratings.map(([, rating]) => rating)).size).toBe(4);
  expect(await ratingsWhenLast('Idea 4')).toEqual(ratings);
});

test('a judge that prefers whatever it reads first gives a draw', async () => {
  const topic = await topicOf(2);
  lab.model.onSchema('idea_judge', () => ({ reason: 'It came first.', winner: 'first' }));
  await topic.tournament({ rounds: 1 });
  expect(await topic.debates()).toMatchObject([{ outcome: 'draw' }]);
  expect((await topic.leaderboard()).items).toMatchObject([
    { rating: 1200, draws: 1 },
    { rating: 1200, draws: 1 },
  ]);
});

test('after junk from the judge in one match, a resume moves the ratings once, for that pair', async () => {
  const topic = await topicOf(4);
  const stop = lab.model.script((call) => (isRuling(call) && isAbout(call, 'Idea 3') ? 'Both are nice.' : undefined));
  const task = await topic.tournament({ rounds: 1, matches_per_idea: 1 });
  expect(task.status).toBe('paused_error');
  const moves = async () => sortBy(await topic.list(), ['title']).map(({ rating }) => Math.abs(rating - 1200));
  expect(await moves()).toEqual([16, 16, 0, 0]);
  expect((await topic.leaderboard()).tournament).toMatchObject({ planned: 2, completed: 1, failed: 1 });
  await expect(topic.start.tournament()).rejects.toMatchObject({ status: 409, code: 'IDEA_VOYAGE_ALREADY_RUNNING' });

  stop();
  const before = lab.model.calls.length;
  await owner.api('POST /voyages/:id/resume', { params: { id: task.id } });
  expect((await settled(owner, task)).status).toBe('done');
  expect(await moves()).toEqual([16, 16, 16, 16]);
  expect(lab.model.calls.slice(before).every((call) => isAbout(call, 'Idea 3'))).toBe(true);
  expect((await topic.leaderboard()).tournament).toMatchObject({ completed: 2, failed: 0, partial: false });
});

test('a budget for half of the first round still gives a leaderboard, marked as partial', async () => {
  const whole = await (await topicOf(8)).tournament({ matches_per_idea: 1 });
  const topic = await topicOf(8);
  const task = await topic.tournament({ budget_tokens: Math.round(whole.usage.total_tokens / 2) });
  expect(task).toMatchObject({ status: 'done', finish_reason: 'budget' });
  expect(task.artifacts['leaderboard.md']).toMatch(/^\*\*Partial\.\*\* Matches planned: 12/);
  const { items, tournament } = await topic.leaderboard();
  expect(items).toHaveLength(8);
  expect(tournament).toMatchObject({ planned: 12, partial: true });
  expect(sumBy(items, ({ wins }) => wins)).toBe(tournament!.completed);
});

test('an idea that is trashed during its match moves no rating, and leaves the tournament', async () => {
  const topic = await topicOf(3);
  lab.model.script(async (call) => {
    if (isRuling(call) && taggedText(call, 'first_idea').startsWith('# Idea 1\n')) {
      await owner.api('DELETE /ideas/:id', { params: { id: topic.ideas[0]!.id } });
    }
    return undefined;
  });
  expect((await topic.tournament({ rounds: 1, matches_per_idea: 2 })).status).toBe('done');
  expect((await topic.leaderboard()).items).toMatchObject([
    { rating: 1216, wins: 1 },
    { rating: 1184, losses: 1 },
  ]);
});

test("an idea that is too long for the model's context is shortened openly, or else the match fails", async () => {
  const topic = await topicOf(1);
  await topic.add('Long', { sections: { method: 'A step of the method.\n\n'.repeat(2000), risks: 'The last words.' } });
  const { id } = await lab.admin.api('POST /admin/providers', { body: { name: 'Small', base_url: lab.model.url } });
  const params = { id, stage: 'idea_judge' };
  const limitTo = (context_tokens: number) =>
    lab.admin.api('PUT /admin/providers/:id/routes/:stage', {
      params,
      body: { model: 'small', context_tokens, max_output_tokens: 2000 },
    });
  await limitTo(4096);
  const task = await topic.tournament({ rounds: 1 });
  expect(task.status_reason).toMatch(/“Long” does not fit the model's context/);

  await limitTo(16_000);
  await owner.api('POST /voyages/:id/resume', { params: { id: task.id } });
  expect((await settled(owner, task)).status).toBe('done');
  await lab.admin.api('DELETE /admin/providers/:id', { params: { id } });
  expect(await terminalOf(owner, task)).toContain('“Long” is too long for the prompt');
  expect(lab.model.calls.at(-1)!.prompt).toContain('The last words.');
});

test('too few ideas, foreign ideas and unknown personas are refused', async () => {
  const [topic, other] = [await topicOf(1), await topicOf(2)];
  await expect(topic.start.tournament()).rejects.toMatchObject({ status: 400, code: 'NOT_ENOUGH_IDEAS' });
  const idea_ids = [topic.ideas[0]!.id, other.ideas[0]!.id];
  await expect(topic.start.tournament({ idea_ids })).rejects.toMatchObject({
    status: 400,
    code: 'INVALID_IDEA_IDS',
    details: [idea_ids[1]],
  });
  await expect(other.start.tournament({ personas: { pro: newId() } })).rejects.toMatchObject({
    details: [{ field: 'personas.pro' }],
  });
});
