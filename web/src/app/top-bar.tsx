import { ActionIcon, Text } from '@mantine/core';
import { isAdmin, isStaff } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../data/session.ts';
import { LogoutButton, useLogoutPlace } from '../features/shared/sign-in/logout-button.tsx';
import { SyncBadge } from '../features/shared/sync-status/sync-badge.tsx';
import { lazyNamed } from '../ui/lazy.ts';
import { Logo } from '../ui/logo.tsx';
import { Optional } from '../ui/optional.tsx';
import type { MenuState } from './menu-state.ts';
import classes from './frame.module.css';

const OfficeMenu = lazyNamed('OfficeMenu', () => import('./office-menu.tsx'));
const SearchBox = lazyNamed('SearchBox', () => import('../features/office/search/search-box.tsx'));

export function TopBar({ menu }: { menu: MenuState }): ReactNode {
  const me = useMe();
  const admin = isAdmin(me);
  return (
    <header className={classes.header}>
      <a href="#content" className={classes.skip}>
        Skip to content
      </a>
      <div style={{ width: '2.75rem', height: '2.75rem', flex: 'none' }}>
        {admin ? (
          <Optional>
            <OfficeMenu menu={menu} />
          </Optional>
        ) : (
          <ActionIcon component={Link} to={screens.home} variant="subtle" size={44} aria-label="Home">
            <Logo size={32} />
          </ActionIcon>
        )}
      </div>
      <div className={classes.who}>
        <Text fw={700} lh={1.2} truncate>
          Pilotlight
        </Text>
        <Text size="xs" c="dimmed" lh={1.3} truncate>
          {me.name}
        </Text>
      </div>
      {admin && (
        <Optional>
          <SearchBox />
        </Optional>
      )}
      {isStaff(me) && <SyncBadge />}
      {useLogoutPlace() === 'top' && <LogoutButton />}
    </header>
  );
}
