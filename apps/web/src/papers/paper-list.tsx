import { Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import { MathsText } from './maths-text.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';

const AUTHORS_IN_A_ROW = 4;
const TAKES_LETTERS = 'input:not([type=checkbox], [type=radio]), select, textarea, [role=dialog], [role=menu]';

/** J and K move between the papers, and X ticks the one in focus. */
export function PaperList({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const list = useRef<HTMLUListElement>(null);
  const current = (): Element | null => list.current!.querySelector(':scope > :focus-within');
  function move(towards: 'nextElementSibling' | 'previousElementSibling'): void {
    const row = current() ? current()![towards] : list.current!.firstElementChild;
    row?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }
  useWindowEvent('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || (target as Element).closest(TAKES_LETTERS)) return;
    if (key === 'j') move('nextElementSibling');
    if (key === 'k') move('previousElementSibling');
    if (key === 'x') current()?.querySelector('input')?.click();
  });
  return (
    <ul ref={list} aria-label={t('papers')} className={classes.list}>
      {children}
    </ul>
  );
}

interface PaperRowProps {
  paper: { title: string; authors: { name: string }[] };
  /** A page of ours, or the paper's own page elsewhere. */
  to?: string;
  /** Shown instead of the plain title. */
  title?: ReactNode;
  /** They follow the authors. */
  facts: (string | number | null | false)[];
  checkbox?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function PaperRow({ paper, to, title, facts, checkbox, aside, children }: PaperRowProps): ReactNode {
  const t = useText();
  const names = paper.authors
    .slice(0, AUTHORS_IN_A_ROW)
    .map(({ name }) => name)
    .join(', ');
  const authors = paper.authors.length > AUTHORS_IN_A_ROW ? t('et_al', { names }) : names;
  const heading = title ?? <MathsText>{paper.title}</MathsText>;
  return (
    <li className={classes.row}>
      {checkbox}
      <div className={classes.body}>
        {to ? (
          <Link to={to} className={classes.title} {...(!to.startsWith('/') && { target: '_blank', rel: 'noreferrer' })}>
            {heading}
          </Link>
        ) : (
          <span className={classes.title}>{heading}</span>
        )}
        <Text size="xs" c="dimmed" mt={2}>
          {[authors, ...facts].filter(Boolean).join(' · ')}
        </Text>
        {children}
      </div>
      {aside && <div className={classes.aside}>{aside}</div>}
    </li>
  );
}
