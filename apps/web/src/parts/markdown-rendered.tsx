import 'katex/dist/katex.min.css';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router';
import rehypeKatex from 'rehype-katex';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { KATEX_OPTIONS } from './katex-options.ts';
import type { MarkdownProps } from './markdown.tsx';
import { remarkPrices } from './prices.ts';

const isOurs = (address: string): boolean => URL.parse(address, location.href)?.origin === location.origin;

const SAFE_COMPONENTS: Components = {
  // The page has the only first-level heading.
  h1: 'h2',
  a({ href, title, children }) {
    if (!href) return children;
    if (isOurs(href) && !href.startsWith('/api/'))
      return (
        <Link to={href} title={title}>
          {children}
        </Link>
      );
    return (
      <a href={href} title={title} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  },
  img: ({ src, alt }) => (src && isOurs(src) ? <img src={src} alt={alt} loading="lazy" /> : alt),
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};

export default memo(function Rendered({ children, components }: MarkdownProps): ReactNode {
  return (
    <ReactMarkdown
      remarkPlugins={[remarkGfm, remarkMath, remarkPrices]}
      rehypePlugins={[[rehypeKatex, KATEX_OPTIONS]]}
      components={{ ...SAFE_COMPONENTS, ...components }}
    >
      {children}
    </ReactMarkdown>
  );
});
