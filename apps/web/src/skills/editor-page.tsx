import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { SkillCatalog } from '#contract';
import { useApi } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { skillDraft } from './draft.ts';
import { SkillEditor } from './skill-editor.tsx';
import { useText } from './texts.ts';

function FromSkill({ id, catalog, isCopy }: { id: string; catalog: SkillCatalog; isCopy: boolean }): ReactNode {
  const t = useText();
  return (
    <Loaded query={useApi('GET /skills/:id', { params: { id } })}>
      {(skill) => {
        if (!isCopy) return <SkillEditor catalog={catalog} draft={skillDraft(catalog, skill)} saved={skill} />;
        const name = t('copy_of', { name: skill.name });
        return (
          <SkillEditor catalog={catalog} draft={skillDraft(catalog, { ...skill, name, visibility: 'personal' })} />
        );
      }}
    </Loaded>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { id } = useParams();
  const [original] = useUrlState('copy');
  const source = id ?? original;
  return (
    <Page
      title={t(id ? 'edit' : 'new')}
      description={id && t('edit_hint')}
      trail={[{ label: t('title'), to: '/skills' }]}
      width="narrow"
    >
      <Loaded query={useApi('GET /skills/catalog')}>
        {(catalog) =>
          source ? (
            <FromSkill key={source} id={source} catalog={catalog} isCopy={!id} />
          ) : (
            <SkillEditor catalog={catalog} draft={skillDraft(catalog, { kind: 'workflow' })} />
          )
        }
      </Loaded>
    </Page>
  );
}
