import { Alert, Button, Spoiler, Stack, Tabs, Text } from '@mantine/core';
import { Download, ExternalLink, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Library, PaperDetail, PaperDocument } from '#contract';
import { urlOf } from '#contract/client';
import { useApi } from '../api/hooks.ts';
import { useLibrary, useTrail } from '../libraries/current.ts';
import { Page, Section } from '../parts/page.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { arxivPdf } from './addresses.ts';
import { ArticleView } from './article-view.tsx';
import { FigureView } from './figure-view.tsx';
import { FullText } from './full-text.tsx';
import { Marks } from './marks.tsx';
import { MathsText } from './maths-text.tsx';
import { DecisionButtons, WriteArticles } from './paper-actions.tsx';
import { PaperFacts } from './paper-facts.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';

interface PaperProps {
  library: Library;
  paper: PaperDetail;
  pdf?: PaperDocument;
}

function Folded({ height, more, children }: { height: number; more: string; children: ReactNode }): ReactNode {
  const t = useText();
  const control = { fontSize: 'var(--mantine-font-size-sm)' };
  return (
    <Spoiler maxHeight={height} showLabel={more} hideLabel={t('less')} styles={{ control }}>
      {children}
    </Spoiler>
  );
}

function Overview({ library, paper, pdf }: PaperProps): ReactNode {
  const t = useText();
  const why = !library.can_manage ? 'reader' : paper.status === 'excluded' ? 'excluded' : 'curator';
  return (
    <Stack gap="xl" className={classes.reading}>
      {paper.abstract && (
        <Section title={t('abstract')}>
          <Folded height={paper.article ? 74 : 10_000} more={t('whole_abstract')}>
            <MathsText>{paper.abstract}</MathsText>
          </Folded>
        </Section>
      )}
      {paper.article ? (
        <ArticleView libraryId={library.id} article={paper.article} concepts={paper.concepts} pdf={pdf} />
      ) : (
        <Empty
          icon={FileText}
          title={t('no_article')}
          hint={t(`no_article_hint.${why}`)}
          action={why === 'curator' && <WriteArticles libraryId={library.id} papers={[paper]} variant="filled" />}
        />
      )}
    </Stack>
  );
}

function PdfLink({ paper, pdf }: Omit<PaperProps, 'library'>): ReactNode {
  const t = useText();
  const upload = pdf?.library_id && urlOf('GET /documents/:id/file', { params: { id: pdf.id } });
  const href = upload || (paper.arxiv_id && arxivPdf(paper.arxiv_id));
  if (!href) return null;
  const Icon = upload ? Download : ExternalLink;
  return (
    <Button
      component="a"
      href={href}
      target="_blank"
      rel="noreferrer"
      variant="default"
      leftSection={<Icon size={15} />}
    >
      {upload ? 'PDF' : t('pdf_on_arxiv')}
    </Button>
  );
}

function PaperView({ library, paper }: PaperProps): ReactNode {
  const t = useText();
  const [chosenTab, setTab] = useUrlState('tab');
  const reading = useApi(
    'GET /papers/:id/document',
    { params: { id: paper.id }, query: { library_id: library.id } },
    { enabled: paper.has_full_text },
  );
  const pdf = reading.data;
  const tab = paper.has_full_text && ['figures', 'text'].includes(chosenTab) ? chosenTab : 'article';
  return (
    <Page
      title={paper.title}
      heading={<MathsText>{paper.title}</MathsText>}
      trail={useTrail(library)}
      description={
        <>
          <Folded height={42} more={t('all_authors')}>
            {paper.authors.map(({ name }) => name).join(', ')}
          </Folded>
          <Marks paper={paper} />
        </>
      }
      actions={
        <>
          {library.can_manage && <DecisionButtons libraryId={library.id} papers={[paper]} />}
          <PdfLink paper={paper} pdf={pdf} />
        </>
      }
    >
      {paper.retracted && <Alert color="red">{t('retracted')}</Alert>}
      <div className={classes.paper}>
        <Tabs value={tab} onChange={(next) => setTab(next === 'article' ? null : next)} keepMounted={false}>
          <Tabs.List mb="lg" className={classes.tabs}>
            <Tabs.Tab value="article">{t('mark.article')}</Tabs.Tab>
            {!!pdf?.figures.length && (
              <Tabs.Tab value="figures">{t('figures', { count: pdf.figures.length })}</Tabs.Tab>
            )}
            {paper.has_full_text && <Tabs.Tab value="text">{t('mark.full_text')}</Tabs.Tab>}
          </Tabs.List>
          <Tabs.Panel value="article">
            {paper.tldr && (
              <Text size="lg" mb="xl">
                <MathsText>{paper.tldr}</MathsText>
              </Text>
            )}
            <Overview library={library} paper={paper} pdf={pdf} />
          </Tabs.Panel>
          <Tabs.Panel value="figures">
            <Loaded query={reading}>
              {({ id, figures }) =>
                figures.map((figure) => <FigureView key={figure.number} documentId={id} figure={figure} />)
              }
            </Loaded>
          </Tabs.Panel>
          <Tabs.Panel value="text">
            <Loaded query={reading}>{({ id }) => <FullText documentId={id} libraryId={library.id} />}</Loaded>
          </Tabs.Panel>
        </Tabs>
        <PaperFacts libraryId={library.id} paper={paper} />
      </div>
    </Page>
  );
}

export function Component(): ReactNode {
  const library = useLibrary();
  const paper = useApi('GET /libraries/:id/papers/:paper_id', {
    params: { id: library.id, paper_id: useParams().paperId! },
  });
  return <Loaded query={paper}>{(data) => <PaperView library={library} paper={data} />}</Loaded>;
}
