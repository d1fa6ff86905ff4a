import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { BudgetMeter } from '../parts/budget-meter.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Loaded } from '../parts/states.tsx';
import { PeriodSelect, usePeriod } from '../usage/period.tsx';
import { Report } from '../usage/report.tsx';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const usage = useApi('GET /me/usage', { query: usePeriod() }, { placeholderData: keepPreviousData });
  return (
    <Section title={t('usage.title')} description={t('usage.about')} actions={<PeriodSelect />}>
      <Loaded query={usage}>
        {(report) => (
          <>
            <Rows>
              <Row title={t('usage.budget')} hint={t('usage.budget_hint')}>
                <BudgetMeter used={report.budget.used_tokens} budget={report.budget.monthly_budget} w={240} />
              </Row>
            </Rows>
            <Report report={report} groupings={['project', 'library', 'stage', 'model']} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
