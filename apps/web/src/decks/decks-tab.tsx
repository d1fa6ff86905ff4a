import { Button } from '@mantine/core';
import { Download, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { Empty } from '../parts/states.tsx';
import { StatusBadge } from '../tasks/status.tsx';
import { useTopic } from '../topics/topic.ts';
import { deckPage } from './addresses.ts';
import { DeckFacts, fileOf } from './facts.tsx';
import { StartDeck } from './start-deck.tsx';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const { id, libraries } = useTopic();
  const decks = usePages('GET /projects/:id/presentations', { params: { id } });
  const hasLibrary = libraries.length > 0;
  const link = !hasLibrary && (
    <Button component={Link} to={`/t/${id}/libraries`} variant="default">
      {t('link_library')}
    </Button>
  );
  const empty = (
    <Empty icon={Presentation} title={t('none')} hint={t(hasLibrary ? 'none_hint' : 'no_library_hint')} action={link} />
  );
  return (
    <Section title={t('title')} description={t('about')} actions={hasLibrary && <StartDeck />}>
      <PagedRows pages={decks} empty={empty}>
        {(deck) => (
          <Row
            title={deck.title}
            to={deckPage(id, deck.id)}
            icon={<Presentation size={18} />}
            hint={<DeckFacts deck={deck} />}
          >
            {deck.slide_count > 0 ? (
              <Button
                component="a"
                href={fileOf(deck)}
                download
                aria-label={t('download_of', { title: deck.title })}
                variant="default"
                size="xs"
                leftSection={<Download size={14} />}
              >
                {t('download')}
              </Button>
            ) : (
              <StatusBadge task={deck} />
            )}
          </Row>
        )}
      </PagedRows>
    </Section>
  );
}
