import { replaceConceptLinks } from '#contract';
import { titleKey } from '../sources/identifiers.ts';

const IMAGE = /!\[((?:[^[\]]|\[[^[\]]*\]|\[\[[^[\]]*\]\])*)\]\(([^()]*)\)/g;

/** A model's reply as an article: without a fence or title around it, and with no image but the paper's figures. */
export function tidyArticle(reply: string, figures: readonly { number: number }[]): string {
  return reply
    .trim()
    .replace(/^```(?:markdown|md)?\n(.*)\n```$/s, '$1')
    .replace(/^# .*\n+(?=## )/, '')
    .replace(IMAGE, (_, caption: string, address: string) => {
      const number = Number(/^\s*figure:\s*(\d+)\s*$/i.exec(address)?.[1]);
      return figures.some((figure) => figure.number === number) ? `![${caption}](figure:${number})` : '';
    })
    .trim();
}

/** The distinct targets of an article's `[[concept]]` and `[[concept|text]]` links. */
export function linksOf(markdown: string): string[] {
  const targets = new Set<string>();
  replaceConceptLinks(markdown, (target) => {
    targets.add(target);
    return '';
  });
  return [...targets];
}

/** Equal for "Large Language Models (LLMs)" and "large language model". */
export function conceptKey(name: string): string {
  const singular = name
    .replace(/(?<=\S)\s*[(（][^()（）]*[)）]$/, '')
    .replace(/(?<=\p{L}{2})ies$/u, 'y')
    .replace(/(?<=ss|ch|sh|x)es$/, '')
    .replace(/(?<=\p{L}{2}[^sui\s])s$/u, '');
  return titleKey(singular.replaceAll('+', 'plus').replaceAll('#', 'sharp'));
}
