import { lazy, type ReactNode, Suspense } from 'react';

/** As in Pandoc, so that "$5 and $10" stays money: no space inside the dollars, and no digit after them. */
const FORMULA = /(?<!\\)\$(?!\s)([^$]*[^$\s\\])\$(?!\d)/;

const Formula = lazy(() => import('./formula.tsx'));

/** A title or abstract as arXiv has it: plain text, with TeX between dollars. */
export function MathsText({ children }: { children: string }): ReactNode {
  return children.split(FORMULA).map((piece, place) =>
    place % 2 === 0 ? (
      piece
    ) : (
      <Suspense key={place} fallback={piece}>
        <Formula tex={piece} />
      </Suspense>
    ),
  );
}
