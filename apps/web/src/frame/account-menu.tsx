import {
  Avatar,
  Flex,
  Paper,
  SegmentedControl,
  Stack,
  Text,
  UnstyledButton,
  useMantineColorScheme,
  VisuallyHidden,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ChevronsUpDown, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { LANGUAGE_NAMES } from '../i18n/setup.ts';
import { useMe } from './session.ts';
import classes from './shell.module.css';

const SCHEMES = ['light', 'dark', 'auto'] as const;
const CHOICE = { size: 'xs', fullWidth: true, withItemsBorders: false };

function Preferences(): ReactNode {
  const t = useCommonText();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const change = useSend('PATCH /me');
  // A fresh page keeps nothing of this person's in memory.
  const signOut = useSend('POST /auth/sign-out', { onSuccess: () => location.assign('/sign-in') });
  return (
    <Paper withBorder p={6}>
      <Stack gap={6}>
        <SegmentedControl
          {...CHOICE}
          aria-label={t('nav.appearance')}
          data={SCHEMES.map((value) => ({ value, label: t(`nav.${value}`) }))}
          value={colorScheme}
          onChange={setColorScheme}
        />
        <SegmentedControl
          {...CHOICE}
          aria-label={t('nav.language')}
          data={(Object.keys(LANGUAGE_NAMES) as Language[]).map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          value={useMe().language}
          onChange={(language) => change.mutate({ body: { language } })}
        />
        <UnstyledButton className={classes.item} onClick={() => signOut.mutate({})}>
          <LogOut size={16} />
          {t('nav.sign_out')}
        </UnstyledButton>
      </Stack>
    </Paper>
  );
}

/** Opens in place: a floating menu would add a tenth to the first page's script. */
export function AccountMenu(): ReactNode {
  const t = useCommonText();
  const { name } = useMe();
  const [isOpen, { toggle }] = useDisclosure();
  return (
    <Flex direction="column-reverse" gap={4}>
      {' '}
      <UnstyledButton className={classes.item} aria-expanded={isOpen} onClick={toggle}>
        <VisuallyHidden>{t('nav.account')}</VisuallyHidden>
        <Avatar name={name} color="brand" size={20} mx={-2} aria-hidden />
        <Text span inherit truncate flex={1}>
          {name}
        </Text>
        <ChevronsUpDown size={14} />
      </UnstyledButton>
      {isOpen && <Preferences />}
    </Flex>
  );
}
