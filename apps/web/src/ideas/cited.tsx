import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { CitedPaper } from '#contract';
import { replaceCitations } from '#contract/citations';
import { paperPage } from '../papers/addresses.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Markdown } from '../parts/markdown.tsx';
import classes from './ideas.module.css';
import { useText } from './texts.ts';

const AUTHORS_ON_SHOW = 3;

const addressOf = ({ id, library_id, url }: CitedPaper): string =>
  id && library_id ? paperPage(library_id, id) : url!;
const numberOf = (key: string): string => key.slice(1);
const byNumber = (a: string, b: string): number => Number(numberOf(a)) - Number(numberOf(b));
const literal = (text: string): string => text.replaceAll(/\s+/g, ' ').replaceAll(/["$&<>\\`|]/g, String.raw`\$&`);

/** Citations as bare numbers, for where the papers are not at hand. */
export const unlinked = (markdown: string): string =>
  replaceCitations(markdown, (keys) => String.raw`\[${keys.toSorted(byNumber).map(numberOf).join(', ')}\]`);

/** Markdown whose citations link to their papers. */
export function Cited({ papers, children }: { papers: CitedPaper[]; children: string }): ReactNode {
  const t = useText();
  function link(key: string): string {
    const paper = papers.find((paper) => paper.key === key);
    return paper
      ? `[${numberOf(key)}](<${literal(addressOf(paper))}> "${literal(paper.title)}")`
      : `**${t('idea.no_such_paper', { key })}**`;
  }
  return (
    <Markdown>
      {replaceCitations(children, (keys) => String.raw`\[${keys.toSorted(byNumber).map(link).join(', ')}\]`)}
    </Markdown>
  );
}

export function References({ papers }: { papers: CitedPaper[] }): ReactNode {
  const t = useText();
  return (
    <ol className={classes.references}>
      {papers.map((paper) => {
        const { key, id, title, authors, year } = paper;
        const names = authors.slice(0, AUTHORS_ON_SHOW).join(', ') + (authors.length > AUTHORS_ON_SHOW ? ' …' : '');
        return (
          <li key={key}>
            <Text span size="sm" c="dimmed">
              [{numberOf(key)}]
            </Text>
            <div>
              <Anchor
                component={Link}
                to={addressOf(paper)}
                target={id ? undefined : '_blank'}
                size="sm"
                display="block"
              >
                <MathsText>{title}</MathsText>
              </Anchor>
              <Text size="xs" c="dimmed">
                {[names, year, !id && t('idea.outside')].filter(Boolean).join(' · ')}
              </Text>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
