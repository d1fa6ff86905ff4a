import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PresentationDetail } from '#contract';
import { paperPage } from '../papers/addresses.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Section } from '../parts/page.tsx';
import classes from './decks.module.css';
import { useText } from './texts.ts';

export const anchorOf = (number: number): string => `slide-${number}`;

/** Beside the slides: what they say, and what they rest on. */
export function Outline({ deck: { sections, slides, papers, notes } }: { deck: PresentationDetail }): ReactNode {
  const t = useText();
  const linksOf = (section: number): ReactNode[] =>
    slides.map(
      (slide, at) =>
        slide.section === section && (
          <li key={at}>
            <Anchor href={`#${anchorOf(at + 1)}`} size="sm" display="block" py={2} truncate>
              {at + 1} · {slide.title}
            </Anchor>
          </li>
        ),
    );
  return (
    <Stack component="aside" gap="lg">
      {sections.length > 0 && (
        <Section title={t('outline')}>
          <ol className={classes.plain}>
            {sections.map(({ title, message }, at) => (
              <li key={at}>
                <Text size="sm" fw={600}>
                  {title}
                </Text>
                <Text size="sm" c="dimmed">
                  {message}
                </Text>
                {slides.length > 0 && <ol className={classes.plain}>{linksOf(at)}</ol>}
              </li>
            ))}
          </ol>
        </Section>
      )}
      {papers.length > 0 && (
        <Section title={t('papers')}>
          <ol className={classes.plain}>
            {papers.map(({ id, library_id, title, basis }, at) => (
              <li key={id}>
                <Anchor component={Link} to={paperPage(library_id, id)} size="sm">
                  [{at + 1}] <MathsText>{title}</MathsText>
                </Anchor>
                <Text size="xs" c="dimmed">
                  {t(`basis.${basis}`)}
                </Text>
              </li>
            ))}
          </ol>
        </Section>
      )}
      {notes && (
        <Section title={t('wishes')}>
          <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
            {notes}
          </Text>
        </Section>
      )}
    </Stack>
  );
}
