import { Anchor, Box, Breadcrumbs, Group, Stack, Text, Title } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCommonText } from '../i18n/common.ts';

const WIDTHS = { narrow: 800, normal: 1120, wide: 1520 };

interface Heading {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends Heading {
  /** The pages above this one. */
  trail?: { label: string; to: string }[];
  icon?: ReactNode;
  /** Shown whole, in place of the title as plain text. */
  heading?: ReactNode;
  width?: keyof typeof WIDTHS;
}

export function Page({
  title,
  description,
  actions,
  trail,
  icon,
  heading,
  width = 'normal',
  children,
}: PageProps): ReactNode {
  const t = useCommonText();
  return (
    <Stack maw={WIDTHS[width]} mx="auto" px={{ base: 'md', sm: 'xl' }} py={{ base: 'md', sm: 28 }} gap="lg">
      <title>{`${title} · Astrolabe`}</title>
      <div>
        {trail && (
          <nav aria-label={t('nav.trail')}>
            <Breadcrumbs mb={8} separatorMargin={4} separator={<ChevronRight size={13} />}>
              {trail.map(({ label, to }) => (
                <Anchor key={to} component={Link} to={to} c="dimmed" size="sm" lh={1.4} maw={260} truncate>
                  {label}
                </Anchor>
              ))}
            </Breadcrumbs>
          </nav>
        )}
        <Group justify="space-between" align="flex-start" gap="sm">
          <Box flex={description ? '1 1 18rem' : '1 1 auto'} miw={0}>
            <Group gap={10} wrap="nowrap" align="flex-start">
              {icon && <Group h={29}>{icon}</Group>}
              <Title lineClamp={heading ? undefined : 3} miw={0}>
                {heading ?? title}
              </Title>
            </Group>
            {description && (
              <Text component="div" c="dimmed" size="sm" mt={6}>
                {description}
              </Text>
            )}
          </Box>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      </div>
      {children}
    </Stack>
  );
}

export function Section({ title, description, actions, children }: Heading): ReactNode {
  return (
    <Stack component="section" aria-label={title} gap="sm" miw={0}>
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 auto">
          <Title order={2}>{title}</Title>
          {description && (
            <Text component="div" c="dimmed" size="sm">
              {description}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
