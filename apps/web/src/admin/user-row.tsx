import { Avatar, Badge, Menu } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { User, UserChange } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useMe } from '../frame/session.ts';
import { BudgetMeter } from '../parts/budget-meter.tsx';
import { confirm } from '../parts/confirm.ts';
import { Dialog } from '../parts/dialog.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Row } from '../parts/rows.tsx';
import { BudgetForm } from './budget-form.tsx';
import { OneTimeLink } from './one-time-link.tsx';
import { useText } from './texts.ts';

const CHANGES = {
  promote: { role: 'admin' },
  demote: { role: 'member' },
  deactivate: { active: false },
  reactivate: { active: true },
} satisfies Record<string, UserChange>;

export function UserRow({ user }: { user: User }): ReactNode {
  const t = useText();
  const { id, name, email, role, deactivated_at } = user;
  const isMe = useMe().id === id;
  const [isBudgetOpen, budgetDialog] = useDisclosure();
  const change = useSend('PATCH /admin/users/:id');
  const link = useSend('POST /admin/users/:id/password-link');
  const item = (deed: keyof typeof CHANGES): ReactNode => {
    const harmless = deed !== 'deactivate';
    const ask = (): void =>
      confirm({
        title: t(`users.${deed}.title`, { name }),
        message: deed === 'promote' ? t('users.admin_powers') : t(`users.${deed}.message`),
        action: t(`users.${deed}.action`),
        harmless,
        onConfirm: () => change.mutate({ params: { id }, body: CHANGES[deed] }),
      });
    return (
      <Menu.Item color={harmless ? undefined : 'red'} onClick={ask}>
        {t(`users.${deed}.action`)}
      </Menu.Item>
    );
  };
  const badges = (
    <>
      {role === 'admin' && <Badge>{t('users.admin')}</Badge>}
      {isMe && <Badge color="gray">{t('users.you')}</Badge>}
      {deactivated_at && <Badge color="gray">{t('users.deactivated')}</Badge>}
    </>
  );
  return (
    <Row
      icon={<Avatar name={name} color={deactivated_at ? 'gray' : 'brand'} size={28} aria-hidden />}
      title={name}
      badges={badges}
      hint={email}
    >
      {!deactivated_at && <BudgetMeter used={user.used_tokens} budget={user.monthly_budget} w={160} visibleFrom="sm" />}
      <MoreMenu of={name}>
        <Menu.Item component={Link} to={`/admin/usage?person=${id}`}>
          {t('users.usage')}
        </Menu.Item>
        {deactivated_at ? (
          item('reactivate')
        ) : (
          <>
            <Menu.Item onClick={budgetDialog.open}>{t('users.budget')}</Menu.Item>
            {item(role === 'admin' ? 'demote' : 'promote')}
            <Menu.Item onClick={() => link.mutate({ params: { id } })}>{t('users.password_link')}</Menu.Item>
            {!isMe && item('deactivate')}
          </>
        )}
      </MoreMenu>
      <Dialog opened={isBudgetOpen} onClose={budgetDialog.close} title={t('budgets.of', { name })}>
        <BudgetForm of="people" holder={user} onClose={budgetDialog.close} />
      </Dialog>
      {link.data && (
        <Dialog opened onClose={link.reset} title={t('users.password_title', { name })} closeOnClickOutside={false}>
          <OneTimeLink url={link.data.url} hint={t('users.password_hint')} onClose={link.reset} />
        </Dialog>
      )}
    </Row>
  );
}
