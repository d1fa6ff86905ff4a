import { Box, Text } from '@mantine/core';
import {
  BookUser,
  Hash,
  Inbox,
  LayoutGrid,
  Library,
  ListChecks,
  type LucideIcon,
  Newspaper,
  Search,
  Settings,
  ShieldCheck,
  Sparkles,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { AccountMenu } from './account-menu.tsx';
import { InboxCount } from './inbox-count.tsx';
import { Logo } from './logo.tsx';
import { useMe } from './session.ts';
import classes from './shell.module.css';

const TOPICS_ON_SHOW = 12;

interface ItemProps {
  to: string;
  icon: LucideIcon;
  label: string;
  children?: ReactNode;
}

function Item({ to, icon: Icon, label, children }: ItemProps): ReactNode {
  return (
    <NavLink to={to} className={classes.item}>
      <Icon size={16} />
      <Text span inherit truncate flex={1}>
        {label}
      </Text>
      {children}
    </NavLink>
  );
}

export function Navigation(): ReactNode {
  const t = useCommonText();
  const me = useMe();
  const topics = useApi('GET /projects', { query: { limit: TOPICS_ON_SHOW } }).data?.items;
  return (
    <nav aria-label={t('nav.label')} className={classes.navigation}>
      <Box px={6} pt={4} pb={14}>
        <Logo />
      </Box>
      <Item to="/lab" icon={ListChecks} label={t('nav.tasks')} />
      <Item to="/inbox" icon={Inbox} label={t('nav.inbox')}>
        <InboxCount />
      </Item>
      <Item to="/libraries" icon={Library} label={t('nav.libraries')} />
      <Item to="/feed" icon={Newspaper} label={t('nav.feed')} />
      <Item to="/publications" icon={BookUser} label={t('nav.publications')} />
      <Item to="/search" icon={Search} label={t('search')} />
      <Item to="/skills" icon={Sparkles} label={t('nav.skills')} />
      <Text size="xs" fw={500} c="dimmed" px={9} pt="md" pb={4}>
        {t('nav.topics')}
      </Text>
      {topics?.map(({ id, name }) => (
        <Item key={id} to={`/t/${id}`} icon={Hash} label={name} />
      ))}
      <Item to="/topics" icon={LayoutGrid} label={t('nav.all_topics')} />
      <Box flex="1 0 1rem" />
      {me.role === 'admin' && <Item to="/admin" icon={ShieldCheck} label={t('nav.admin')} />}
      <Item to="/settings" icon={Settings} label={t('nav.settings')} />
      <AccountMenu />
    </nav>
  );
}
