import { Button } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { useGroupName } from '../usage/breakdown.tsx';
import { PeriodSelect, usePeriod } from '../usage/period.tsx';
import { Report } from '../usage/report.tsx';
import { useText } from './texts.ts';

const FILTERS = ['person', 'library', 'project'] as const;

export function Component(): ReactNode {
  const t = useText();
  const nameOf = useGroupName();
  const [person, setPerson] = useUrlState('person');
  const [library, setLibrary] = useUrlState('library');
  const [project, setProject] = useUrlState('project');
  const chosen = { person, library, project };
  const choose = { person: setPerson, library: setLibrary, project: setProject };
  const query = {
    ...usePeriod(),
    user_id: person || undefined,
    library_id: library || undefined,
    project_id: project || undefined,
  };
  const usage = useApi('GET /admin/usage', { query }, { placeholderData: keepPreviousData });
  const filters = FILTERS.filter((by) => chosen[by]).map((by) => {
    const group = usage.data?.[`by_${by}`].find(({ key }) => key === chosen[by]);
    const name = group ? nameOf(by, group) : t(`usage.one.${by}`);
    return (
      <Button
        key={by}
        variant="light"
        maw={240}
        rightSection={<X size={14} />}
        aria-label={t('usage.clear', { name })}
        onClick={() => choose[by](null)}
      >
        {name}
      </Button>
    );
  });
  const actions = (
    <>
      {filters}
      <PeriodSelect />
    </>
  );
  return (
    <Section title={t('tabs.usage')} description={t('usage.about')} actions={actions}>
      <Loaded query={usage}>
        {(report) => <Report report={report} groupings={[...FILTERS, 'stage', 'model']} onChoose={choose} />}
      </Loaded>
    </Section>
  );
}
