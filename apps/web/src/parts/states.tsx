import { Button, Center, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { CloudOff, type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isRefusal } from '../api/client.ts';
import type { Pages } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { errorText, fieldErrors } from './errors.ts';
import classes from './states.module.css';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do about it. */
  hint?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, action }: EmptyProps): ReactNode {
  return (
    <Stack align="center" gap={4} py={56} px="md" ta="center">
      <ThemeIcon variant="default" size={44} radius="lg" c="dimmed" mb="xs">
        <Icon size={20} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {hint && (
        <Text component="div" c="dimmed" size="sm" maw={420}>
          {hint}
        </Text>
      )}
      {action && <Center mt="sm">{action}</Center>}
    </Stack>
  );
}

export function Loading(): ReactNode {
  const t = useCommonText();
  return (
    <Center py={56} role="status" aria-label={t('loading')} className={classes.late}>
      <Loader size="sm" color="gray" />
    </Center>
  );
}

export function Missing(): ReactNode {
  const t = useCommonText();
  const home = (
    <Button component={Link} to="/lab" variant="default">
      {t('failure.home')}
    </Button>
  );
  return <Empty icon={SearchX} title={t('failure.not_found')} hint={t('failure.not_found_hint')} action={home} />;
}

export function Failure({ error, onRetry }: { error: Error; onRetry?: () => unknown }): ReactNode {
  const t = useCommonText();
  // A link that was not copied in full has a malformed id.
  const hasBadId = Object.keys(fieldErrors(error)).some((field) => /(^|_)id$/.test(field));
  if (hasBadId || (isRefusal(error) && error.status === 404)) return <Missing />;
  const retry = onRetry && !isRefusal(error) && (
    <Button variant="default" onClick={() => void onRetry()}>
      {t('try_again')}
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CloudOff} title={t('failure.title')} hint={errorText(error)} action={retry} />
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** Shown instead of a list without items. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** What was loaded stays on show while the server is away, but not once it is refused. */
export function Loaded<Data>({ query: { data, error, refetch }, empty, children }: LoadedProps<Data>): ReactNode {
  if (error && (data === undefined || isRefusal(error))) return <Failure error={error} onRetry={refetch} />;
  if (data === undefined) return <Loading />;
  return empty && Array.isArray(data) && data.length === 0 ? empty : children(data);
}

export function LoadMore({ pages, label }: { pages: Pages<unknown>; label?: string }): ReactNode {
  const t = useCommonText();
  if (!pages.hasNextPage) return null;
  return (
    <Center>
      <Button variant="default" loading={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
        {pages.isFetchNextPageError ? t('try_again') : (label ?? t('load_more'))}
      </Button>
    </Center>
  );
}
