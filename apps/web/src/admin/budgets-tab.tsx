import { Group, SegmentedControl } from '@mantine/core';
import { Library, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BudgetQuery, MonthlyBudget } from '#contract';
import { usePages } from '../api/hooks.ts';
import { BudgetMeter } from '../parts/budget-meter.tsx';
import { DialogButton } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { BudgetForm } from './budget-form.tsx';
import { useText } from './texts.ts';

const HOLDERS = ['people', 'libraries'] as const;

function BudgetRow({ of, holder }: { of: BudgetQuery['of']; holder: MonthlyBudget }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { name, cost, used_tokens, monthly_budget } = holder;
  return (
    <Row title={name} hint={cost !== null && t('budgets.cost', { cost: format.cost(cost) })}>
      <BudgetMeter used={used_tokens} budget={monthly_budget} w={220} />
      <DialogButton label={t('budgets.change')} title={t('budgets.of', { name })} variant="default" size="xs">
        {(close) => <BudgetForm of={of} holder={holder} onClose={close} />}
      </DialogButton>
    </Row>
  );
}

function Budgets({ of, q }: { of: BudgetQuery['of']; q: string }): ReactNode {
  const t = useText();
  const budgets = usePages('GET /admin/budgets', { query: { of, q: q || undefined } });
  const empty = q ? (
    <Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />
  ) : (
    <Empty icon={Library} title={t('budgets.no_libraries')} hint={t('budgets.no_libraries_hint')} />
  );
  return (
    <PagedRows pages={budgets} empty={empty}>
      {(holder) => <BudgetRow of={of} holder={holder} />}
    </PagedRows>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const [chosen, choose] = useUrlState('of');
  const of = HOLDERS.find((holders) => holders === chosen) ?? 'people';
  return (
    <Section title={t('budgets.title')} description={t('budgets.about')}>
      <Group gap="xs">
        <SegmentedControl
          aria-label={t('budgets.title')}
          data={HOLDERS.map((value) => ({ value, label: t(`budgets.${value}`) }))}
          value={of}
          onChange={choose}
        />
        <SearchField label={t('budgets.search')} value={q} onChange={setQ} flex="1 1 8rem" maw={280} />
      </Group>
      <Budgets key={of} of={of} q={q} />
    </Section>
  );
}
