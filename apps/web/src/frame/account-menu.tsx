import { Avatar, Menu, Text, UnstyledButton, useMantineColorScheme, VisuallyHidden } from '@mantine/core';
import { Check, ChevronsUpDown, LogOut, Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { LANGUAGE_NAMES } from '../i18n/setup.ts';
import { useMe } from './session.ts';
import classes from './shell.module.css';

const SCHEMES = [
  ['light', Sun],
  ['dark', Moon],
  ['auto', Monitor],
] as const;

const tick = (isChosen: boolean): object => ({
  'aria-current': isChosen,
  rightSection: isChosen && <Check size={14} />,
});

export function AccountMenu(): ReactNode {
  const t = useCommonText();
  const me = useMe();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const change = useSend('PATCH /me');
  // A fresh page keeps nothing of this person's in memory.
  const signOut = useSend('POST /auth/sign-out', { onSuccess: () => location.assign('/sign-in') });
  return (
    <Menu position="top-start" width="target">
      <Menu.Target>
        <UnstyledButton className={classes.item}>
          <VisuallyHidden>{t('nav.account')}</VisuallyHidden>
          <Avatar name={me.name} color="brand" size={20} mx={-2} aria-hidden />
          <Text span inherit truncate flex={1}>
            {me.name}
          </Text>
          <ChevronsUpDown size={14} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t('nav.appearance')}</Menu.Label>
        {SCHEMES.map(([scheme, Icon]) => (
          <Menu.Item
            key={scheme}
            leftSection={<Icon size={15} />}
            onClick={() => setColorScheme(scheme)}
            {...tick(scheme === colorScheme)}
          >
            {t(`nav.${scheme}`)}
          </Menu.Item>
        ))}
        <Menu.Label>{t('nav.language')}</Menu.Label>
        {(Object.keys(LANGUAGE_NAMES) as Language[]).map((language) => (
          <Menu.Item
            key={language}
            lang={language}
            onClick={() => change.mutate({ body: { language } })}
            {...tick(language === me.language)}
          >
            {LANGUAGE_NAMES[language]}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut size={15} />} onClick={() => signOut.mutate({})}>
          {t('nav.sign_out')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
