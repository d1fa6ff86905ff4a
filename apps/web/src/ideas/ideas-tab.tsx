import { Button, Group, NativeSelect } from '@mantine/core';
import { Lightbulb, Plus, SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePages } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { Section } from '../parts/page.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { useTopic } from '../topics/topic.ts';
import { IdeaCard } from './idea-card.tsx';
import classes from './ideas.module.css';
import { RunningTask } from './running-task.tsx';
import { StartForge } from './start-forge.tsx';
import { StartProposal } from './start-proposal.tsx';
import { useText } from './texts.ts';

const VIEWS = {
  all: {},
  sketches: { depth: 'sketch' },
  proposals: { depth: 'proposal' },
  promoted: { status: 'promoted' },
  trash: { trashed: true },
} as const;
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const ORIGINS = ['any', 'forge', 'proposal', 'hand'] as const;
const SORTS = ['newest', 'score', 'rating'] as const;

/** One of the choices, kept in the address; the first unless another is named there. */
function useChoice<Choice extends string>(name: string, choices: readonly Choice[]): [Choice, (to: string) => void] {
  const [value, setValue] = useUrlState(name);
  return [choices.find((choice) => choice === value) ?? choices[0]!, (to) => setValue(to === choices[0] ? null : to)];
}

function NoIdeas(): ReactNode {
  const t = useText();
  const { id, libraries } = useTopic();
  if (libraries.length > 0) return <Empty icon={Lightbulb} title={t('ideas.none')} hint={t('ideas.none_hint')} />;
  const link = (
    <Button component={Link} to={`/t/${id}/libraries`} variant="default">
      {t('ideas.link_library')}
    </Button>
  );
  return <Empty icon={Lightbulb} title={t('ideas.none')} hint={t('ideas.no_library_hint')} action={link} />;
}

export function Component(): ReactNode {
  const t = useText();
  const { id } = useTopic();
  const [view, setView] = useChoice('show', VIEW_NAMES);
  const [origin, setOrigin] = useChoice('origin', ORIGINS);
  const [sort, setSort] = useChoice('sort', SORTS);
  const [q, setQ] = useUrlState('q');
  const [task, setTask] = useUrlState('task');
  const filters = { q: q || undefined, voyage_id: task || undefined, origin: origin === 'any' ? undefined : origin };
  const ideas = usePages('GET /projects/:id/ideas', {
    params: { id },
    query: { ...VIEWS[view], ...filters, sort, limit: 30 },
  });

  function empty(): ReactNode {
    const isFiltered = Object.values(filters).some(Boolean);
    if (!isFiltered && view === 'all') return <NoIdeas />;
    if (!isFiltered && view === 'trash') return <Empty icon={Trash2} title={t('trash.empty')} />;
    return <Empty icon={SearchX} title={t('ideas.no_match')} hint={t('ideas.no_match_hint')} />;
  }

  const actions = (
    <>
      <Button component={Link} to="new" variant="default" leftSection={<Plus size={16} />}>
        {t('editor.add')}
      </Button>
      <StartProposal variant="default" />
      <StartForge />
    </>
  );
  return (
    <Section title={t('ideas.title')} description={t('ideas.about')} actions={actions}>
      <RunningTask />
      <Group gap="xs">
        <Choices
          label={t('ideas.show')}
          choices={VIEW_NAMES.map((value) => ({ value, label: t(`view.${value}`) }))}
          value={view}
          onChange={setView}
        />
        <SearchField label={t('ideas.search')} value={q} onChange={setQ} flex="1 1 12rem" />
        <Group gap="xs">
          <NativeSelect
            aria-label={t('origin.label')}
            data={ORIGINS.map((value) => ({ value, label: t(`origin.${value}`) }))}
            value={origin}
            onChange={(event) => setOrigin(event.currentTarget.value)}
          />
          <NativeSelect
            aria-label={t('sort.label')}
            data={SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
            value={sort}
            onChange={(event) => setSort(event.currentTarget.value)}
          />
        </Group>
      </Group>
      {task && (
        <Group gap="xs" fz="sm" c="dimmed">
          {t('ideas.of_task')}
          <Button variant="default" size="compact-sm" onClick={() => setTask(null)}>
            {t('ideas.of_all_tasks')}
          </Button>
        </Group>
      )}
      <Loaded query={ideas} empty={empty()}>
        {(items) => (
          <ul aria-label={t('ideas.title')} className={classes.cards}>
            {items.map((idea) => (
              <IdeaCard key={idea.id} idea={idea} />
            ))}
          </ul>
        )}
      </Loaded>
      <LoadMore pages={ideas} />
    </Section>
  );
}
