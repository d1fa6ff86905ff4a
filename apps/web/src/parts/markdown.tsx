import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Components } from 'react-markdown';
import classes from './markdown.module.css';

export interface MarkdownProps {
  children: string;
  /** Replaces how some elements are shown. */
  components?: Components;
}

const Rendered = lazy(() => import('./markdown-rendered.tsx'));

/** Markdown with tables and maths. HTML in it shows as text, and only this server's images load. */
export function Markdown(props: MarkdownProps): ReactNode {
  // Also for a text nested too deeply to parse.
  const source = <p className={classes.source}>{props.children}</p>;
  return (
    <div className={classes.prose}>
      <ErrorBoundary fallback={source} resetKeys={[props.children]}>
        <Suspense fallback={source}>
          <Rendered {...props} />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}
