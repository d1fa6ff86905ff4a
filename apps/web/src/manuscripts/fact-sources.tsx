import { type ComboboxItem, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FactSources } from '#contract';
import { useApi } from '../api/hooks.ts';
import { PickOne } from '../ideas/pickers.tsx';
import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

export interface Sources {
  experiment_id: string | null;
  idea: ComboboxItem | null;
}

export const requestOf = ({ experiment_id, idea }: Sources): FactSources => ({ experiment_id, idea_id: idea?.value });

export function FactSourceFields({
  value,
  onChange,
}: {
  value: Sources;
  onChange: (value: Sources) => void;
}): ReactNode {
  const t = useText();
  const experiments = useApi('GET /projects/:id/experiments', { params: { id: useTopic().id }, query: { limit: 200 } });
  const finished = experiments.data?.items.filter(({ has_report }) => has_report) ?? [];
  return (
    <>
      <Select
        label={t('facts.experiment')}
        description={t('new.experiment_hint')}
        placeholder={t(finished.length > 0 ? 'new.no_experiment' : 'new.none_finished')}
        data={finished.map(({ id, title }) => ({ value: id, label: title }))}
        searchable
        clearable
        value={value.experiment_id}
        onChange={(experiment_id) => onChange({ ...value, experiment_id })}
      />
      <PickOne
        type="idea"
        label={t('facts.idea')}
        description={t('new.idea_hint')}
        clearable
        value={value.idea}
        onChange={(idea) => onChange({ ...value, idea })}
      />
    </>
  );
}
