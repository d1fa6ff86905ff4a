import { Badge, Button, Group, NativeSelect, Stack, Switch, Text } from '@mantine/core';
import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Skill } from '#contract';
import { queryClient } from '../api/client.ts';
import { usePages, useSend } from '../api/hooks.ts';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { RunWorkflow } from './run-workflow.tsx';
import { useText } from './texts.ts';
import { KIND_ICONS, KINDS, useWording } from './wording.ts';

interface InTopic {
  project_id?: string;
}

const inTopic = (path: string, project_id?: string): string => (project_id ? `${path}?project_id=${project_id}` : path);

export function NewSkill({ project_id }: InTopic): ReactNode {
  const t = useText();
  return (
    <Button component={Link} to={inTopic('/skills/new', project_id)} leftSection={<Plus size={16} />}>
      {t('new')}
    </Button>
  );
}

function EnabledSwitch({ skill, project_id }: { skill: Skill; project_id: string }): ReactNode {
  const t = useText();
  // The switch moves at once, and the call counts as pending until the list agrees with it.
  const options = { onSuccess: () => queryClient.invalidateQueries({ queryKey: ['GET /skills'] }) };
  const enable = useSend('PUT /projects/:id/skills/:skill_id', options);
  const disable = useSend('DELETE /projects/:id/skills/:skill_id', options);
  const isPending = enable.isPending || disable.isPending;
  return (
    <Switch
      aria-label={t('enabled_here', { name: skill.name })}
      checked={isPending ? enable.isPending : skill.enabled!}
      onChange={() =>
        isPending || (skill.enabled ? disable : enable).mutate({ params: { id: project_id, skill_id: skill.id } })
      }
    />
  );
}

function SkillRow({ skill, project_id }: InTopic & { skill: Skill }): ReactNode {
  const t = useText();
  const wording = useWording();
  const Icon = KIND_ICONS[skill.kind];
  return (
    <Row
      to={inTopic(`/skills/${skill.id}`, project_id)}
      icon={<Icon size={16} />}
      title={skill.name}
      badges={<Badge color="gray">{t(`kinds.${skill.kind}`)}</Badge>}
      hint={
        skill.description && (
          <Text inherit lineClamp={2}>
            {skill.description}
          </Text>
        )
      }
    >
      {wording.origin(skill)}
      {skill.kind === 'workflow' && <RunWorkflow skill={skill} project_id={project_id} variant="default" size="xs" />}
      {project_id && <EnabledSwitch skill={skill} project_id={project_id} />}
    </Row>
  );
}

/** In a topic, each skill has a switch that enables it there. */
export function SkillList({ project_id }: InTopic): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const [chosenKind, setKind] = useUrlState('kind');
  const [shown, setShown] = useUrlState('shown');
  const kind = KINDS.find((known) => known === chosenKind);
  const enabled = project_id && shown ? true : undefined;
  const skills = usePages('GET /skills', { query: { q: q || undefined, kind, project_id, enabled } });
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SearchField label={t('search')} value={q} onChange={setQ} w={{ base: '100%', xs: 280 }} />
        <NativeSelect
          aria-label={t('fields.kind')}
          data={[
            { value: '', label: t('all_kinds') },
            ...KINDS.map((value) => ({ value, label: t(`kinds.${value}`) })),
          ]}
          value={kind ?? ''}
          onChange={(event) => setKind(event.currentTarget.value)}
        />
        {project_id && (
          <NativeSelect
            aria-label={t('shown')}
            data={[
              { value: '', label: t('all_skills') },
              { value: 'enabled', label: t('only_enabled') },
            ]}
            value={shown}
            onChange={(event) => setShown(event.currentTarget.value)}
          />
        )}
      </Group>
      <PagedRows pages={skills} empty={<Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />}>
        {(skill) => <SkillRow skill={skill} project_id={project_id} />}
      </PagedRows>
    </Stack>
  );
}
