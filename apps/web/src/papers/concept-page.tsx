import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi, usePages } from '../api/hooks.ts';
import { useLibrary, useTrail } from '../libraries/current.ts';
import { Page, Section } from '../parts/page.tsx';
import { Loaded, LoadMore } from '../parts/states.tsx';
import { ConceptLinks } from './concept-links.tsx';
import { LibraryPapers } from './library-papers.tsx';
import { MathsText } from './maths-text.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const library = useLibrary();
  const trail = [...useTrail(library), { label: t('concepts'), to: `/libraries/${library.id}/concepts` }];
  const concept_id = useParams().conceptId!;
  const concept = useApi('GET /libraries/:id/concepts/:concept_id', { params: { id: library.id, concept_id } });
  const papers = usePages('GET /libraries/:id/papers', {
    params: { id: library.id },
    query: { concept_id, status: 'kept' },
  });
  return (
    <Loaded query={concept}>
      {({ name, category, definition, related, paper_count }) => (
        <Page title={name} trail={trail} description={category && t(`concept.category.${category}`)}>
          {definition && (
            <div className={classes.reading}>
              <MathsText>{definition}</MathsText>
            </div>
          )}
          {related.length > 0 && (
            <Section title={t('concept.related')}>
              <ConceptLinks libraryId={library.id} concepts={related} />
            </Section>
          )}
          <Section title={t('paper_count', { count: paper_count })}>
            <Loaded query={papers}>{(items) => <LibraryPapers library={library} papers={items} />}</Loaded>
            <LoadMore pages={papers} />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
