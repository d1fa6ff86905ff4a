import { difference, uniq } from 'es-toolkit';
import { PAPER_OUTLINE, type PaperSection } from '#contract';
import type { ActionContext, Observation } from '#engine';
import { counted, paragraphs } from '#literature';
import { compileSource } from '../manuscripts/build.ts';
import { manuscriptOfTopic } from '../manuscripts/read.ts';
import { type Current, loadCurrent, readDocument, revise, storeTexts } from '../manuscripts/revise.ts';
import { findSections, proseOf, type Slot, withBody } from '../manuscripts/sections.ts';
import { HEADINGS } from '../manuscripts/templates.ts';
import { loadSource, type Source } from '../manuscripts/versions.ts';
import { revisionNotes } from '../review/index.ts';
import { lineAt } from '../tex/comments.ts';
import { describesMethod, firstPrompt } from './material.ts';
import { type Assignment, repairPrompt, WRITING_STAGE } from './prompts.ts';
import { requestOf, subjectOf } from './request.ts';
import { filledIn, findViolations, type Grounds, marked, type Violation } from './violations.ts';

const REPAIRS = 2;

export interface Written extends Observation {
  outcome: 'saved' | 'marked' | 'edited_meanwhile';
  repairs: number;
  violations: string[];
}

export const writtenKey = (section: PaperSection): string => `written.${section}`;

/** What the section may quote, cite and refer to. */
async function groundsFor(
  ctx: ActionContext,
  section: PaperSection,
  { source, facts }: Current,
  slot: Slot,
): Promise<Grounds> {
  const whole = await readDocument(source);
  const rest = await readDocument({
    ...source,
    texts: new Map(source.texts).set(slot.file, withBody(source, slot, '')),
  });
  const names = (named: { name: string }[]): string[] => uniq(named.map(({ name }) => name));
  const listed = new Set(whole.entries.map(({ key }) => key));
  // An entry that nobody cites may be a template's sample.
  const keys = new Set([...facts.papers, ...whole.citations].map(({ key }) => key)).intersection(listed);
  const typed = proseOf(slot).replaceAll(/\\(?:result\{[^{}]*\}|unverified)\{[^{}]*\}/g, '');
  // Elsewhere, an idea's hopes and the code's constants could pass for findings.
  const settings = describesMethod(section) ? [facts.idea?.text, facts.experiment?.code] : [];
  return {
    source,
    keys,
    facts: {
      ...facts,
      papers: facts.papers.filter(({ key }) => keys.has(key)),
      figures: facts.figures.filter(({ path }) => source.files.some((file) => file.path.endsWith(path))),
    },
    labels: names(rest.labels),
    needed_labels: difference(names(whole.labels), names(rest.labels)).filter((name) =>
      names(rest.refs).includes(name),
    ),
    given: [
      requestOf(ctx).notes,
      whole.title,
      facts.experiment?.text,
      ...settings,
      typed,
      ...facts.figures.map(({ caption }) => caption),
    ].join('\n'),
  };
}

/** Those of TeX's errors that lie in this text. */
async function texErrors(ctx: ActionContext, source: Source, slot: Slot, text: string): Promise<Violation[]> {
  const replaced = withBody(source, slot, text);
  const { diagnostics } = await compileSource(ctx, source, new Map([[slot.file, replaced]]));
  const [first, lines] = [lineAt(replaced, replaced.indexOf(text, slot.start)), text.split('\n')];
  const [root] = diagnostics;
  if (root?.severity !== 'error') return [];
  const quoted = root.file === slot.file && root.line ? lines[root.line - first] : undefined;
  if (quoted !== undefined) return [{ message: `TeX fails at “${quoted.slice(0, 200)}”: ${root.message}` }];
  // An environment that is left open fails only later.
  const { diagnostics: without } = await compileSource(
    ctx,
    source,
    new Map([[slot.file, withBody(source, slot, '\\relax')]]),
  );
  return without[0]?.message === root.message ? [] : [{ message: `TeX fails: ${root.message}` }];
}

async function compose(
  ctx: ActionContext,
  section: PaperSection,
  current: Current,
): Promise<Written & { text: string }> {
  const { manuscript_id, notes, language } = requestOf(ctx);
  const slots = findSections(current.source);
  const slot = slots.get(section)!;
  const grounds = await groundsFor(ctx, section, current, slot);
  const { title } = await manuscriptOfTopic(ctx.db, ctx.run.project_id, manuscript_id);
  const persona = paragraphs(...(await ctx.skills()).flatMap(({ kind, body }) => (kind === 'persona' && body) || []));
  const assignment: Assignment = { section, language, persona, title, facts: grounds.facts, labels: grounds.labels };
  const others = PAPER_OUTLINE.filter((name) => name !== section && proseOf(slots.get(name)));

  let prompt = await firstPrompt(ctx, assignment, {
    notes_by_the_authors: notes,
    notes_by_the_referees: await revisionNotes(ctx.db, manuscript_id),
    text_to_improve: proseOf(slot),
    other_sections: paragraphs(...others.map((name) => `## ${HEADINGS.en[name]}\n\n${proseOf(slots.get(name))}`)),
  });
  for (let repairs = 0; ; repairs++) {
    const draft = filledIn(await ctx.model.text(WRITING_STAGE, prompt), grounds.facts.results);
    if (!draft) throw new Error('The model sent no text for this section. Try again.');
    const found = await findViolations(draft, grounds);
    const text = marked(draft, found);
    const violations = [...found, ...(await texErrors(ctx, current.source, slot, text))].map(({ message }) => message);
    if (violations.length === 0) return { outcome: 'saved', repairs, violations, text };
    if (repairs === REPAIRS) return { outcome: 'marked', repairs, violations, text };
    ctx.log(`Asking for a repair of ${counted(violations.length, 'fault')}: ${violations.join(' ')}`);
    prompt = repairPrompt(assignment, draft, violations);
  }
}

/** Says whether a section still stands as it did when the task was started. */
export async function untouchedSince(ctx: ActionContext, section: PaperSection): Promise<(source: Source) => boolean> {
  const { manuscript_id, base_version } = requestOf(ctx);
  const before = findSections(await loadSource(ctx, manuscript_id, base_version))
    .get(section)
    ?.body.trim();
  return (source) => before !== undefined && findSections(source).get(section)?.body.trim() === before;
}

/** `prepare` runs only if there is still something to write. */
export async function writeSection(
  ctx: ActionContext,
  section: PaperSection,
  prepare: () => Promise<void>,
): Promise<Written> {
  const done = await ctx.checkpoint.get<Written>(writtenKey(section));
  if (done) return done;
  const [subject, name] = [subjectOf(ctx), HEADINGS.en[section]];
  const isUntouched = await untouchedSince(ctx, section);

  function leave(more: string): Written {
    ctx.log(`${name} was edited since this task began, and is left as it is. ${more}`.trim(), 'warning');
    const left: Written = { outcome: 'edited_meanwhile', repairs: 0, violations: [] };
    ctx.checkpoint.set(writtenKey(section), left);
    return left;
  }
  if (isUntouched((await loadCurrent(ctx, subject)).source)) await prepare();
  const current = await loadCurrent(ctx, subject);
  if (!isUntouched(current.source)) return leave('');

  const { text, ...written } = await compose(ctx, section, current);
  const is_saved = await revise(
    ctx,
    subject,
    async ({ source }) => {
      if (!isUntouched(source)) return null;
      const slot = findSections(source).get(section)!;
      const changes = await storeTexts(
        ctx,
        source.texts,
        new Map(source.texts).set(slot.file, withBody(source, slot, text)),
      );
      return { ...changes, origin: 'draft', note: section, created_by: ctx.run.created_by, voyage_id: ctx.run.id };
    },
    (tx) => tx.setCheckpoint(writtenKey(section), written),
  );
  if (!is_saved) {
    ctx.checkpoint.set(`artifacts.${section}.tex`, text);
    return leave(`The model's text is among this task's results, as ${section}.tex.`);
  }
  if (written.outcome === 'saved') ctx.log(`Saved ${name}.`);
  else ctx.log(`Saved ${name}, with what two repairs did not mend: ${written.violations.join(' ')}`, 'warning');
  return written;
}
