import { ActionIcon, type ActionIconProps, Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';

interface MoreMenuProps extends Pick<ActionIconProps, 'size'> {
  /** Names what the actions apply to. */
  of: string;
  children: ReactNode;
}

export function MoreMenu({ of, size = 30, children }: MoreMenuProps): ReactNode {
  const t = useCommonText();
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="default" size={size} aria-label={`${t('more_actions')}: ${of}`}>
          <Ellipsis size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}
