import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import classes from './tab-links.module.css';

interface TabLinksProps {
  label: string;
  tabs: { to: string; label: string; end?: boolean }[];
}

/** On a phone the chosen tab may lie beyond the edge. */
function revealChosen(nav: HTMLElement | null): void {
  const chosen = nav?.querySelector<HTMLElement>('[aria-current]');
  if (nav && chosen) nav.scrollLeft = chosen.offsetLeft - (nav.clientWidth - chosen.clientWidth) / 2;
}

/** Tabs that are child routes, so that each has an address and loads on demand. */
export function TabLinks({ label, tabs }: TabLinksProps): ReactNode {
  return (
    <nav ref={revealChosen} aria-label={label} className={classes.tabs}>
      {tabs.map(({ to, label, end }) => (
        <NavLink key={to} to={to} end={end} preventScrollReset>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
