import { Fragment, type ReactNode } from 'react';
import type { Pages } from '../api/hooks.ts';
import { Rows } from './rows.tsx';
import { Loaded, LoadMore } from './states.tsx';

interface PagedRowsProps<Item> {
  pages: Pages<Item>;
  empty: ReactNode;
  /** Makes an item's `Row`. */
  children: (item: Item) => ReactNode;
}

export function PagedRows<Item extends { id: string }>({ pages, empty, children }: PagedRowsProps<Item>): ReactNode {
  return (
    <>
      <Loaded query={pages} empty={empty}>
        {(items) => (
          <Rows>
            {items.map((item) => (
              <Fragment key={item.id}>{children(item)}</Fragment>
            ))}
          </Rows>
        )}
      </Loaded>
      <LoadMore pages={pages} />
    </>
  );
}
