import { Burger, Button, Drawer } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useCommonText } from '../i18n/common.ts';
import { Connection } from './connection.tsx';
import { Logo } from './logo.tsx';
import { Navigation } from './navigation.tsx';
import classes from './shell.module.css';

export function Shell(): ReactNode {
  const t = useCommonText();
  const [isMenuOpen, { open, close }] = useDisclosure();
  const { key } = useLocation();
  useEffect(close, [close, key]);
  return (
    <div className={classes.shell}>
      <Button className={classes.skip} onClick={() => document.querySelector('main')!.focus()}>
        {t('nav.skip')}
      </Button>
      <header className={classes.topBar}>
        <Burger size="sm" aria-label={t('nav.open')} aria-expanded={isMenuOpen} onClick={open} />
        <Logo />
      </header>
      <div className={classes.sidebar}>
        <Navigation />
      </div>
      <Drawer.Root opened={isMenuOpen} onClose={close} size={272}>
        <Drawer.Overlay />
        <Drawer.Content aria-label={t('nav.label')} radius={0}>
          <Navigation />
        </Drawer.Content>
      </Drawer.Root>
      <main tabIndex={-1}>
        <Outlet />
      </main>
      <Connection />
    </div>
  );
}
