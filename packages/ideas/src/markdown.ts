import { PROPOSAL_SECTIONS, type ResearchGoal, SKETCH_SECTIONS } from '#contract';
import { paragraphs } from '#literature';
import type { Content } from './records/store.ts';
import type { Words } from './words.ts';

export const bullets = (items: string[]): string =>
  items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');

export const section = (heading: string, text: string | null | undefined, level = 2): string =>
  text ? `${'#'.repeat(level)} ${heading}\n\n${text}` : '';

/** Keeps a title from being read as Markdown or HTML. Its mathematics stays. */
export const literal = (text: string): string =>
  text.replaceAll(/\s+/g, ' ').replaceAll(/\$[^$<>]+\$|[\\`*_[\]<>|]/g, (mark) => (mark[1] ? mark : `\\${mark}`));

export function goalMarkdown(goal: ResearchGoal, words: Words): string {
  const { objectives, success_criteria, grounding } = goal;
  const lists = {
    objectives,
    success_criteria,
    grounding: grounding.map(({ paper, reason }) => `[${paper}] ${reason}`),
  };
  return paragraphs(
    ...(['question', 'task', 'scope', 'resources'] as const).map((field) => `**${words[field]}:** ${goal[field]}`),
    ...Object.entries(lists).map(([field, items]) => section(words[field as keyof typeof lists], bullets(items), 3)),
  );
}

/** The idea itself, without scores or references. */
export function bodyMarkdown({ title, summary, gap, proposal, sections }: Content, words: Words): string {
  return paragraphs(
    `# ${literal(title)}`,
    summary,
    section(words.gap, gap && paragraphs(gap.statement, gap.evidence)),
    section(words.goal, proposal && goalMarkdown(proposal.goal, words)),
    ...(proposal ? PROPOSAL_SECTIONS : SKETCH_SECTIONS).map((name) => {
      const disclosure = name === 'novelty' ? words.outside_search[proposal!.outside_search] : '';
      return section(words[name], paragraphs(sections[name] ?? '', disclosure));
    }),
  );
}
