import { invalid, PresentationRequest, type Voyage } from '#contract';
import { sql } from '#db';
import { defineKind, type Host, modelNotConfigured, type StepOf } from '#engine';
import { Corpus } from '#ideas';
import { counted, type Requester } from '#literature';
import { build } from './build.ts';
import { collect, outline } from './outline.ts';
import { OUTLINE_STAGE, SLIDES_STAGE } from './prompts.ts';
import { slides } from './write.ts';

/** Enough for the outline and five sections, each sent back once, and for shortening every slide twice. */
const BUDGET_TOKENS = 450_000;

const actions = [collect, outline, slides, build];
const STEPS = [
  { title: 'Collect the papers', action: 'present.collect' },
  { title: 'Outline the talk', action: 'present.outline' },
  { title: 'Write the slides', action: 'present.slides' },
  { title: 'Fit the text and build the file', action: 'present.build' },
] as const;

async function requirePapers(corpus: Corpus, paper_ids: string[]): Promise<void> {
  if ((await corpus.papers(paper_ids)).length === paper_ids.length) return;
  const [withheld] = corpus.withheld;
  const hint = withheld ? `; the library “${withheld}” is pinned to another model provider than this topic` : '';
  const message = `must be papers that a library of this topic keeps, and not retracted ones${hint}`;
  throw invalid({ field: 'paper_ids', message });
}

export const presentation = defineKind({
  name: 'presentation',
  mode: 'pipeline',
  level: 'topic',
  params: PresentationRequest,
  actions,
  async admit({ db, project_id, params, hasModel }) {
    await requirePapers(await Corpus.linkedTo(db, project_id, { for_model: true }), params.paper_ids);
    if (!(await hasModel([OUTLINE_STAGE, SLIDES_STAGE]))) throw modelNotConfigured();
    const topic = await db.row<Pick<PresentationRequest, 'language'>>(
      sql`select language from projects where id = ${project_id}`,
    );
    const { mode = params.paper_ids.length > 1 ? 'survey' : 'single', language = topic!.language } = params;
    return { params: { ...params, mode, language }, max_tokens: BUDGET_TOKENS };
  },
  async started(tx, { id, project_id }) {
    await tx.execute(sql`insert into presentations (id, project_id) values (${id}, ${project_id})`);
  },
  plan: (): StepOf<(typeof actions)[number]>[] => STEPS.map((step) => ({ ...step, params: {}, on_failure: 'fail' })),
});

export async function startPresentation(
  host: Host,
  by: Requester,
  project_id: string,
  params: PresentationRequest,
): Promise<Voyage> {
  const [first, ...others] = await (await Corpus.linkedTo(host.db, project_id)).papers(params.paper_ids);
  const more = others.length > 0 ? ` and ${counted(others.length, 'more paper')}` : '';
  return host.tasks.start(presentation, {
    ...by,
    project_id,
    goal: `Slides on “${first?.title.slice(0, 300)}”${more}`,
    params,
  });
}
