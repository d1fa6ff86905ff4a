import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { BudgetQuery, MonthlyBudget } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { DialogForm } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { filledIn } from '../parts/rules.ts';
import { TokenInput } from '../parts/token-input.tsx';
import { useText } from './texts.ts';

const SET_BY = { people: 'PATCH /admin/users/:id', libraries: 'PATCH /libraries/:id' } as const;

interface BudgetFormProps {
  of: BudgetQuery['of'];
  holder: Pick<MonthlyBudget, 'id' | 'monthly_budget' | 'used_tokens'>;
  onClose: () => void;
}

export function BudgetForm({ of, holder: { id, monthly_budget, used_tokens }, onClose }: BudgetFormProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const format = useFormat();
  const form = useForm({ initialValues: { monthly_budget }, validate: { monthly_budget: filledIn } });
  const save = useSend(SET_BY[of], { form, onSuccess: onClose });
  return (
    <DialogForm
      onSubmit={form.onSubmit((values) =>
        save.mutate({ params: { id }, body: { monthly_budget: Number(values.monthly_budget) } }),
      )}
      action={common('save')}
      pending={save.isPending}
      onCancel={onClose}
    >
      <TokenInput
        label={t('budgets.tokens')}
        description={t('budgets.tokens_hint', { used: format.number(used_tokens) })}
        data-autofocus
        {...form.getInputProps('monthly_budget')}
      />
    </DialogForm>
  );
}
