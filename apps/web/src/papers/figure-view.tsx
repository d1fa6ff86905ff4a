import { Image, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Figure } from '#contract';
import { urlOf } from '#contract/client';
import { Dialog } from '../parts/dialog.tsx';
import { MathsText } from './maths-text.tsx';
import classes from './papers.module.css';
import { useText } from './texts.ts';

interface FigureViewProps {
  documentId: string;
  figure: Figure;
  /** Shown instead of the paper's own caption, which the enlarged view keeps. */
  caption?: string;
}

/** Made of spans, since Markdown puts an image inside a paragraph. */
export function FigureView({ documentId, figure, caption }: FigureViewProps): ReactNode {
  const t = useText();
  const [isEnlarged, { open, close }] = useDisclosure();
  const { label, number, width, height } = figure;
  const src = urlOf('GET /documents/:id/figures/:number', { params: { id: documentId, number: String(number) } });
  return (
    <span role="figure" aria-label={label} className={classes.figure}>
      <UnstyledButton className={classes.picture} aria-label={t('enlarge', { label })} onClick={open}>
        <img src={src} alt={label} width={width} height={height} loading="lazy" />
      </UnstyledButton>
      <Text span display="block" size="sm" c="dimmed" mt={8}>
        <b>{label}.</b> <MathsText>{caption || figure.caption}</MathsText>
      </Text>
      <Dialog opened={isEnlarged} onClose={close} title={`${label} · ${t('page', { page: figure.page })}`} size={1100}>
        <Image src={src} alt={label} fit="contain" mah="70vh" bg="white" p="sm" radius="md" />
        <Text size="sm" mt="sm">
          <MathsText>{figure.caption}</MathsText>
        </Text>
      </Dialog>
    </span>
  );
}
