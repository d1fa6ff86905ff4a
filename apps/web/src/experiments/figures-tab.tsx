import { Anchor, Group, Paper, SimpleGrid, Text } from '@mantine/core';
import { ChartScatter } from 'lucide-react';
import type { ReactNode } from 'react';
import { urlOf } from '#contract/client';
import { Empty } from '../parts/states.tsx';
import { useExperiment } from './current.ts';
import classes from './experiments.module.css';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const { id, figures } = useExperiment();
  const addressOf = (file: string): string => urlOf('GET /experiments/:id/figures/:file', { params: { id, file } });
  if (figures.length === 0)
    return <Empty icon={ChartScatter} title={t('figures.none')} hint={t('figures.none_hint')} />;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {figures.map(({ name, caption }) => (
        <Paper key={name} component="figure" withBorder p="md" m={0}>
          <img src={addressOf(`${name}.svg`)} alt={name} className={classes.figure} />
          <Group component="figcaption" gap="sm" mt="xs" align="flex-start" wrap="nowrap">
            <Text size="sm" c="dimmed" flex={1}>
              {caption}
            </Text>
            {['pdf', 'svg'].map((format) => (
              <Anchor
                key={format}
                href={addressOf(`${name}.${format}`)}
                download={`${name}.${format}`}
                aria-label={`${name}.${format}`}
                size="sm"
              >
                {format.toUpperCase()}
              </Anchor>
            ))}
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
