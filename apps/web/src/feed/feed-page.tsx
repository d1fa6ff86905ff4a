import { Anchor, Button, Group, NativeSelect, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { uniq } from 'es-toolkit';
import { Newspaper, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DailyDays, DailyPaper } from '#contract';
import { useApi, usePages } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { useCommonText } from '../i18n/common.ts';
import { useLanguage } from '../i18n/setup.ts';
import { arxivPage } from '../papers/addresses.ts';
import { ArxivThanks } from '../papers/arxiv-thanks.tsx';
import { categoryLabel } from '../papers/categories.ts';
import { Choices } from '../papers/choices.tsx';
import { MathsText } from '../papers/maths-text.tsx';
import { PaperList, PaperRow } from '../papers/paper-list.tsx';
import { useFormat } from '../parts/format.ts';
import { Page } from '../parts/page.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Collect } from './collect.tsx';
import { useText } from './texts.ts';

const EVERY_DAY = 'all';

type Libraries = DailyPaper['collected_in'];

function FeedRow({
  paper,
  libraries,
  isDated,
}: {
  paper: DailyPaper;
  libraries: Libraries;
  isDated: boolean;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const [isOpen, { toggle }] = useDisclosure();
  return (
    <PaperRow
      paper={paper}
      to={arxivPage(paper.arxiv_id)}
      facts={[
        paper.categories.join(', '),
        paper.announce_type === 'cross' && t('cross_listed'),
        isDated && format.date(paper.announced_on),
      ]}
      aside={<Collect paper={paper} libraries={libraries} />}
    >
      <Text size="sm" mt={4} lineClamp={isOpen ? undefined : 2}>
        <MathsText>{(!isOpen && paper.tldr) || (paper.abstract ?? '')}</MathsText>
      </Text>
      <Group gap="sm" mt={2} wrap="nowrap">
        {paper.abstract && (
          <UnstyledButton
            fz="xs"
            mih={24}
            flex="none"
            c="var(--mantine-color-anchor)"
            aria-expanded={isOpen}
            onClick={toggle}
          >
            {t(isOpen ? 'less' : 'whole_abstract')}
          </UnstyledButton>
        )}
        {paper.closest_library && (
          <Text size="xs" c="dimmed" truncate>
            {t('closest', paper.closest_library)}
          </Text>
        )}
      </Group>
    </PaperRow>
  );
}

function Feed({ items: days, missed }: DailyDays): ReactNode {
  const t = useText();
  const weekday = new Intl.DateTimeFormat(useLanguage(), {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const [q, setQ] = useUrlState('q');
  const [category, setCategory] = useUrlState('category');
  const [chosenDay, setDay] = useUrlState('day');
  const day =
    chosenDay === EVERY_DAY || (q && !chosenDay)
      ? undefined
      : (days.find((each) => each.day === chosenDay) ?? days[0]!).day;
  const papers = usePages('GET /daily/papers', { query: { day, q: q || undefined, category: category || undefined } });
  const libraries = useApi('GET /libraries', { query: { managed: true, limit: 200 } }).data?.items;
  return (
    <>
      <Choices
        label={t('day')}
        value={day ?? EVERY_DAY}
        onChange={setDay}
        choices={[
          ...days.map((each) => ({
            value: each.day,
            label: `${weekday.format(new Date(each.day))} ·`,
            count: each.papers,
          })),
          { value: EVERY_DAY, label: t('every_day') },
        ]}
      />
      {missed.length > 0 && (
        <Text size="sm" c="dimmed" mt={-8}>
          {t('missed', { days: missed.map((each) => weekday.format(new Date(each))).join(' · ') })}
        </Text>
      )}
      <Group gap="xs" mt={-8}>
        <SearchField label={t('search')} value={q} onChange={setQ} flex="2 1 12rem" />
        <NativeSelect
          aria-label={t('category')}
          flex="1 1 10rem"
          data={[
            { value: '', label: t('every_category') },
            ...uniq(days.flatMap((each) => each.categories))
              .toSorted()
              .map((value) => ({ value, label: categoryLabel(value) })),
          ]}
          value={category}
          onChange={(event) => setCategory(event.currentTarget.value)}
        />
      </Group>
      {libraries?.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('no_library')}{' '}
          <Anchor component={Link} to="/libraries/new" inherit underline="always">
            {t('new_library')}
          </Anchor>
        </Text>
      )}
      <Loaded query={papers} empty={<Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />}>
        {(items) => (
          <PaperList>
            {items.map((paper) => (
              <FeedRow key={paper.id} paper={paper} libraries={libraries ?? []} isDated={!day} />
            ))}
          </PaperList>
        )}
      </Loaded>
      <LoadMore pages={papers} />
      <ArxivThanks />
    </>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const isAdmin = useMe().role === 'admin';
  const settings = isAdmin && (
    <Button component={Link} to="/admin/feed" variant="default">
      {t('settings')}
    </Button>
  );
  const empty = <Empty icon={Newspaper} title={t('none')} hint={t(isAdmin ? 'none_admin' : 'none_hint')} />;
  return (
    <Page title={useCommonText()('nav.feed')} description={t('about')} actions={settings}>
      <Loaded query={useApi('GET /daily/days')}>
        {(days) => (days.items.length > 0 ? <Feed {...days} /> : empty)}
      </Loaded>
    </Page>
  );
}
