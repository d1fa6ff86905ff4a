import { conflict, type DraftRequest, invalid, type Language, PAPER_SECTIONS, type Voyage } from '#contract';
import { defineKind, type Host, modelNotConfigured, type StepOf } from '#engine';
import type { Requester } from '#literature';
import { buildOnce } from '../manuscripts/build.ts';
import { visibleManuscript, writingKey } from '../manuscripts/read.ts';
import { loadCurrent } from '../manuscripts/revise.ts';
import { findSections } from '../manuscripts/sections.ts';
import { HEADINGS } from '../manuscripts/templates.ts';
import { MISSING_PACKAGE } from '../tex/diagnostics.ts';
import { engineFor, loads } from '../tex/engine.ts';
import { findTex } from '../tex/index.ts';
import { compile, relatedWork, section } from './actions.ts';
import { WRITING_STAGE } from './prompts.ts';
import { DraftParams } from './request.ts';

const TOKENS_A_SECTION = 30_000;

const actions = [section, relatedWork, compile];
type Planned = StepOf<(typeof actions)[number]>;

function languageOf(main: string, topic: Language, asked: Language | undefined): Language {
  const prints_chinese = loads(main, 'ctex(?:art|rep|book)?|xeCJK|CJKutf8|luatexja');
  if (asked === 'zh' && !prints_chinese) {
    throw invalid({ field: 'language', message: 'can be Chinese only once the main file has \\usepackage{ctex}' });
  }
  return asked ?? (prints_chinese ? topic : 'en');
}

export const paperWriting = defineKind({
  name: 'paper_writing',
  mode: 'pipeline',
  level: 'topic',
  params: DraftParams,
  actions,
  exclusive: {
    key: ({ params }) => writingKey(params.manuscript_id),
    code: 'WRITING_IN_PROGRESS',
    message: 'A task is already writing this manuscript. Wait for it, answer it, or cancel it.',
  },
  async admit({ host, db, project_id, params, hasModel }) {
    const { source } = await loadCurrent({ db, files: host.files }, { id: params.manuscript_id, project_id });
    const slots = findSections(source);
    const absent = params.sections?.find((name) => !slots.has(name)) ?? (slots.size === 0 && 'introduction');
    if (absent) {
      const line = absent === 'abstract' ? '\\begin{abstract}' : `\\section{…}\\label{sec:${absent}}`;
      throw conflict('SECTION_NOT_FOUND', `The manuscript has no section “${HEADINGS.en[absent]}”. Add ${line} to it.`);
    }
    const sections = PAPER_SECTIONS.filter((name) => params.sections?.includes(name) ?? slots.has(name));
    const main = source.texts.get(source.main_file)!;
    const topic = (await db.orm.Project.first({ id: project_id! }))!;
    const language = languageOf(main, topic.language as Language, params.language);
    if (!(await hasModel([WRITING_STAGE]))) throw modelNotConfigured();

    await findTex(engineFor(main));
    const { diagnostics } = await buildOnce(host, params.manuscript_id, source.version);
    const lacking = diagnostics.find(({ message }) => MISSING_PACKAGE.test(message));
    if (lacking) throw conflict('TEX_NOT_INSTALLED', lacking.message);
    return {
      params: { ...params, sections, language, base_version: source.version },
      max_tokens: (sections.length + 1) * TOKENS_A_SECTION,
    };
  },
  plan({ sections = [] }) {
    const steps: Planned[] = sections
      .filter((name) => name !== 'related_work')
      .map((name) => ({
        title: `Write the ${HEADINGS.en[name].toLowerCase()}`,
        action: 'writing.section',
        params: { section: name },
      }));
    if (sections.includes('related_work')) {
      if (steps.length > 0)
        steps.push({ title: 'Compile the draft', action: 'writing.compile', params: { final: false } });
      steps.push({ title: 'Write the related work', action: 'writing.related_work', params: {} });
    }
    steps.push({ title: 'Compile the paper', action: 'writing.compile', params: { final: true }, wrapup: true });
    return steps.map((step): Planned => ({ ...step, on_failure: 'fail' }));
  },
});

export async function startDraft(
  host: Host,
  by: Requester,
  manuscript_id: string,
  request: DraftRequest,
): Promise<Voyage> {
  const { project_id, title } = await visibleManuscript(host.db, by.viewer, manuscript_id);
  return host.tasks.start(paperWriting, {
    ...by,
    project_id,
    goal: `Draft “${title}”`,
    params: { ...request, manuscript_id },
  });
}
