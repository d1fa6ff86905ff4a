import { Alert, Button, Group, Menu, NativeSelect, Text } from '@mantine/core';
import { Copy, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import type { SkillDetail, SkillVersion } from '#contract';
import { useApi, usePages, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { useFormat } from '../parts/format.ts';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { EnableSkill } from './enable-skill.tsx';
import { RunWorkflow } from './run-workflow.tsx';
import { SkillContent } from './skill-content.tsx';
import { useText } from './texts.ts';
import { useWording } from './wording.ts';

const OLDER = 'older';

function Actions({ skill }: { skill: SkillDetail }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const navigate = useNavigate();
  const { search } = useLocation();
  const project_id = useUrlState('project_id')[0] || undefined;
  const { id, name, can_edit } = skill;
  const remove = useSend('DELETE /skills/:id', { onSuccess: () => navigate('/skills') });
  const askToDelete = (): void =>
    confirm({
      title: t('delete_title', { name }),
      message: t('delete_message'),
      action: common('delete'),
      onConfirm: () => remove.mutate({ params: { id } }),
    });
  const copy = `/skills/new?copy=${id}`;
  return (
    <>
      {can_edit && (
        <MoreMenu of={name} size={36}>
          <Menu.Item component={Link} to={copy} leftSection={<Copy size={15} />}>
            {t('copy')}
          </Menu.Item>
          <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={askToDelete}>
            {common('delete')}
          </Menu.Item>
        </MoreMenu>
      )}
      <Button component={Link} to={can_edit ? `/skills/${id}/edit${search}` : copy} variant="default">
        {can_edit ? common('edit') : t('copy')}
      </Button>
      {skill.kind === 'workflow' ? (
        <RunWorkflow skill={skill} project_id={project_id} />
      ) : (
        <EnableSkill skill={skill} project_id={project_id} />
      )}
    </>
  );
}

function EarlierVersion({
  skill,
  earlier,
  onRestored,
}: {
  skill: SkillDetail;
  earlier: SkillVersion;
  onRestored: () => void;
}): ReactNode {
  const t = useText();
  const restore = useSend('PATCH /skills/:id', { success: t('version.restored'), onSuccess: onRestored });
  const { body, targets, steps } = earlier;
  return (
    <Alert color="yellow" py="xs">
      <Group justify="space-between" gap="xs">
        <Text size="sm">{t('version.earlier', { version: skill.version })}</Text>
        {skill.can_edit && (
          <Button
            variant="default"
            size="xs"
            loading={restore.isPending}
            onClick={() =>
              restore.mutate({ params: { id: skill.id }, body: { body, targets, steps, version: skill.version } })
            }
          >
            {t('version.restore')}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

function Versions({ skill }: { skill: SkillDetail }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [chosen, setChosen] = useUrlState('version');
  const {
    data: versions = [],
    hasNextPage,
    fetchNextPage,
  } = usePages('GET /skills/:id/versions', { params: { id: skill.id } });
  const earlier = versions.find(({ version }) => version === Number(chosen) && version < skill.version);
  const options = versions.map(({ version, created_at }) => ({
    value: String(version),
    label: `${t('version.number', { version })} · ${format.dateTime(created_at)}`,
  }));
  const picker = options.length > 1 && (
    <NativeSelect
      size="xs"
      aria-label={t('version.label')}
      data={hasNextPage ? [...options, { value: OLDER, label: t('version.older') }] : options}
      value={(earlier ?? skill).version}
      onChange={({ currentTarget: { value } }) => (value === OLDER ? void fetchNextPage() : setChosen(value))}
    />
  );
  return (
    <Section title={t(skill.steps ? 'fields.steps' : 'fields.body')} actions={picker}>
      {earlier && <EarlierVersion skill={skill} earlier={earlier} onRestored={() => setChosen(null)} />}
      <SkillContent {...(earlier ?? skill)} />
    </Section>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const wording = useWording();
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /skills/:id', { params: { id } })}>
      {(skill) => (
        <Page
          title={skill.name}
          trail={[{ label: t('title'), to: '/skills' }]}
          description={[
            t(`kinds.${skill.kind}`),
            wording.origin(skill),
            t('version.number', { version: skill.version }),
          ].join(' · ')}
          actions={<Actions skill={skill} />}
          width="narrow"
        >
          {skill.description && <Text>{skill.description}</Text>}
          <Versions skill={skill} />
        </Page>
      )}
    </Loaded>
  );
}
