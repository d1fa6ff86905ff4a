import { omitBy, isNil } from 'es-toolkit';
import { z } from 'zod';
import { type Proposal, PROPOSAL_SECTIONS, ScoreAxis, Scores } from '#contract';
import { newId } from '#db';
import { defineAction } from '#engine';
import { Text, Title } from '../common.ts';
import { bodyMarkdown, bullets } from '../markdown.ts';
import { ASSEMBLE, PROPOSAL_STAGE, review, REVIEW_STAGE, REVISE } from '../prompts/proposal.ts';
import { withOwnPapers } from '../reading/citations.ts';
import { Desk } from '../reading/desk.ts';
import { type Content, insertIdea, meritOf, rewriteIdea } from '../records/store.ts';
import { readWork, Redo, requestOf } from './state.ts';
import { consult, relatedWorkOn, writtenBefore } from './write.ts';

/** The saved idea, under the task's keys for its papers. */
interface Saved extends Content {
  id: string;
  proposal: Proposal;
}

const SAVED_KEY = 'idea';
const Summary = Text.max(5000);

export const assemble = defineAction({
  name: 'proposal.assemble',
  description: "Writes a proposal's title, summary and expected outcomes.",
  stages: [PROPOSAL_STAGE],
  params: Redo,
  async run(ctx, { diagnosis }) {
    const earlier = await ctx.checkpoint.get<Saved>(SAVED_KEY);
    if (earlier) return { idea_id: earlier.id, title: earlier.title };
    const [desk, work] = await Promise.all([Desk.open(ctx), readWork(ctx)]);
    const { title, summary, outcomes } = await consult(desk, {
      task: ASSEMBLE,
      reply: z.object({ title: Title, summary: Summary, outcomes: Text }),
      proposal: writtenBefore(desk, work, 'outcomes'),
      notes: { fault_to_cure: diagnosis },
    });
    const { goal, gap, outside_search } = work;
    const sections = { ...work.sections, outcomes };
    const missing = PROPOSAL_SECTIONS.filter((name) => !sections[name]);
    if (missing.length > 0) return { error: `The proposal lacks these sections: ${missing.join(', ')}.` };

    const proposal = { goal, outside_search: outside_search!, reviewed: false, revisions: 0, open_points: [] };
    const id = newId();
    const saved: Saved = { id, title, summary, sections, gap, proposal, papers: desk.shelf.cited(), scores: null };
    const { seed } = requestOf(ctx);
    const { id: voyage_id, project_id, created_by } = ctx.run;
    const parent_id = seed.type === 'idea' ? seed.value : undefined;
    await ctx.commit(async (tx) => {
      const provenance = { id, project_id: project_id!, voyage_id, created_by, parent_id };
      await insertIdea(tx, { ...provenance, origin: 'proposal' }, withOwnPapers(saved));
      await tx.setCheckpoint(SAVED_KEY, saved);
    });
    return { idea_id: id, title };
  },
});

const Review = Scores.valueType.extend({ must_fix: z.array(Text) });
type Review = z.infer<typeof Review>;

async function reviewed(desk: Desk, idea: Saved): Promise<Saved | { error: string }> {
  const { ctx, words } = desk;
  const name = `review.${idea.proposal.revisions}`;
  const read = (axis: ScoreAxis): Promise<Review | undefined> => ctx.checkpoint.get(`${name}.${axis}`);
  const { error } = await ctx.each(
    ScoreAxis.options.map((id) => ({ id })),
    async ({ id: axis }, item) => {
      if (await read(axis)) return;
      const assignment = {
        stage: REVIEW_STAGE,
        task: review(axis),
        reply: Review,
        proposal: bodyMarkdown(idea, words),
      };
      const report = await consult(desk, assignment, item);
      await item.commit((tx) => tx.setCheckpoint(`${name}.${axis}`, report));
    },
    { name, label: ({ id }) => `Reviewer of ${id}` },
  );
  if (error) return { error };
  const reports = await Promise.all(ScoreAxis.options.map(async (axis) => [axis, (await read(axis))!] as const));
  const open_points = reports.flatMap(([axis, { must_fix }]) => must_fix.map((point) => ({ axis, point })));
  const scores = Scores.parse(Object.fromEntries(reports));
  return { ...idea, scores, proposal: { ...idea.proposal, reviewed: true, open_points } };
}

async function revised(desk: Desk, idea: Saved): Promise<Saved> {
  const { goal, open_points, revisions } = idea.proposal;
  const changed = Text.nullish();
  const reply = z.object({
    related_work: relatedWorkOn(goal).nullish(),
    design: changed,
    experiments: changed,
    novelty: changed,
    risks: changed,
    outcomes: changed,
    summary: Summary.nullish(),
  });
  const { summary, ...sections } = await consult(desk, {
    task: REVISE,
    reply: reply.refine((changes) => Object.values(changes).some(Boolean), 'must change at least one section'),
    proposal: bodyMarkdown(idea, desk.words),
    notes: { reviewers_points: bullets(open_points.map(({ axis, point }) => `${axis}: ${point}`)) },
  });
  return {
    ...idea,
    summary: summary ?? idea.summary,
    sections: { ...idea.sections, ...(omitBy(sections, isNil) as Content['sections']) },
    scores: null,
    proposal: { ...idea.proposal, reviewed: false, revisions: revisions + 1, open_points: [] },
  };
}

export const reviewRevise = defineAction({
  name: 'proposal.review_revise',
  description: 'Reviews a proposal on each score axis, and revises it.',
  stages: [REVIEW_STAGE, PROPOSAL_STAGE],
  params: Redo,
  async run(ctx) {
    const desk = await Desk.open(ctx);
    const { revise_rounds } = requestOf(ctx).knobs;
    const isSettled = ({ reviewed: isRead, open_points, revisions }: Proposal): boolean =>
      isRead && (open_points.length === 0 || revisions >= revise_rounds);
    let idea = (await ctx.checkpoint.get<Saved>(SAVED_KEY))!;
    while (!isSettled(idea.proposal)) {
      const next = await (idea.proposal.reviewed ? revised : reviewed)(desk, idea);
      if ('error' in next) return next;
      // People see a revision once it has been reviewed, so the scores are always those of the text beside them.
      const isOurs = await ctx.commit(async (tx) => {
        await tx.setCheckpoint(SAVED_KEY, next);
        return !next.proposal.reviewed || rewriteIdea(tx, next.id, withOwnPapers(next), 'task');
      });
      if (!isOurs) {
        ctx.log('Someone has edited or trashed the proposal meanwhile, so it stays as they left it.', 'warning');
        return { idea_id: idea.id, left_to_its_editor: true };
      }
      idea = next;
    }
    const { revisions, open_points } = idea.proposal;
    return { composite: meritOf(idea.scores), revisions, open_points: open_points.length, idea_id: idea.id };
  },
});
