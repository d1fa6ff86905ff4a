import { Burger, Button, CloseButton, VisuallyHidden } from '@mantine/core';
import { Inbox } from 'lucide-react';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { useCommonText } from '../i18n/common.ts';
import { Connection } from './connection.tsx';
import { InboxCount } from './inbox-count.tsx';
import { Logo } from './logo.tsx';
import { Navigation } from './navigation.tsx';
import classes from './shell.module.css';

export function Shell(): ReactNode {
  const t = useCommonText();
  const menu = useRef<HTMLDialogElement>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { key } = useLocation();
  useEffect(() => menu.current!.close(), [key]);
  useEffect(() => (isMenuOpen ? menu.current!.showModal() : undefined), [isMenuOpen]);
  return (
    <div className={classes.shell}>
      <Button className={classes.skip} onClick={() => document.querySelector('main')!.focus()}>
        {t('nav.skip')}
      </Button>
      <header className={classes.topBar}>
        <Burger size="sm" aria-label={t('nav.open')} aria-expanded={isMenuOpen} onClick={() => setMenuOpen(true)} />
        <Logo />
        <Link to="/inbox" className={classes.item}>
          <Inbox size={18} />
          <VisuallyHidden>{t('nav.inbox')}</VisuallyHidden>
          <InboxCount />
        </Link>
      </header>
      <div className={classes.sidebar}>
        <Navigation />
      </div>
      <dialog
        ref={menu}
        aria-label={t('nav.label')}
        className={classes.menu}
        onClose={() => setMenuOpen(false)}
        onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      >
        <CloseButton pos="absolute" top={12} right={10} aria-label={t('close')} onClick={() => menu.current!.close()} />
        {isMenuOpen && <Navigation />}
      </dialog>
      <main tabIndex={-1}>
        <Outlet />
      </main>
      <Connection />
    </div>
  );
}
