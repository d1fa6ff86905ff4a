import { Divider, Stack, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { Components } from 'react-markdown';
import type { Article, PaperDetail, PaperDocument } from '#contract';
import { replaceConceptLinks } from '#contract/concept-links';
import { useFormat } from '../parts/format.ts';
import { Markdown } from '../parts/markdown.tsx';
import { conceptPage } from './addresses.ts';
import { FigureView } from './figure-view.tsx';
import { useText } from './texts.ts';

// Markdown drops addresses of an unknown scheme, and keeps those within the page.
const FIGURE = '#figure-';

interface ArticleViewProps {
  libraryId: string;
  article: Article;
  concepts: PaperDetail['concepts'];
  pdf?: PaperDocument;
}

export function ArticleView({ libraryId, article, concepts, pdf }: ArticleViewProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const pages = new Map(concepts.flatMap(({ id, links }) => links.map((link) => [link, conceptPage(libraryId, id)])));
  const markdown = replaceConceptLinks(article.markdown, (target, text) =>
    pages.has(target) ? `[${text}](${pages.get(target)})` : text,
  ).replaceAll('](figure:', `](${FIGURE}`);

  const components = useMemo(
    (): Components => ({
      img({ src, alt }) {
        const figure = pdf?.figures.find(({ number }) => src === FIGURE + number);
        return pdf && figure ? <FigureView documentId={pdf.id} figure={figure} caption={alt} /> : alt;
      },
    }),
    [pdf],
  );

  return (
    <Stack component="article" gap="md">
      <Divider
        labelPosition="left"
        label={t(`written_from.${article.basis}`, { date: format.date(article.created_at) })}
      />
      <div lang={article.language}>
        <Markdown components={components}>{markdown}</Markdown>
      </div>
      {article.unsupported_numbers.length > 0 && (
        <Text size="sm" c="var(--mantine-color-yellow-text)">
          {t('unsupported_numbers', { numbers: article.unsupported_numbers.join(', ') })}
        </Text>
      )}
    </Stack>
  );
}
