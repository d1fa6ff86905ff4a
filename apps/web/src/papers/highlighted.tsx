import type { ReactNode } from 'react';
import type { Snippet } from '#contract';
import { MathsText } from './maths-text.tsx';
import classes from './papers.module.css';

export function Highlighted({ snippet }: { snippet: Snippet }): ReactNode {
  return snippet.map(({ text, match }, place) =>
    match ? (
      <mark key={place} className={classes.mark}>
        {text}
      </mark>
    ) : (
      <MathsText key={place}>{text}</MathsText>
    ),
  );
}
