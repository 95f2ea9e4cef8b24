import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { useMe, useProfile } from '../data/session.ts';
import { useStorageFault } from '../data/view.ts';
import { lazyNamed, WhenLoaded } from '../ui/lazy.ts';
import { Optional } from '../ui/optional.tsx';
import { ErrorNote, Loading } from '../ui/states.tsx';
import { Footer } from './footer.tsx';
import { useMenuState } from './menu-state.ts';
import { OpenEmail } from './open-email.tsx';
import { NotFoundPage } from './pages/fault-pages.tsx';
import { TopBar } from './top-bar.tsx';
import classes from './frame.module.css';

const WelcomePage = lazyNamed('WelcomePage', () => import('./pages/welcome-page.tsx'));
const MenuLinks = lazyNamed('MenuLinks', () => import('./menu-links.tsx'));

export function Frame(): ReactNode {
  const profile = useProfile();
  const storageFault = useStorageFault();
  const menu = useMenuState();
  if (!profile)
    return (
      <WhenLoaded>
        <WelcomePage />
      </WhenLoaded>
    );
  const hasSide = isAdmin(profile) && menu.fitsBeside && !menu.isFolded;
  return (
    <div className={classes.frame} data-side={hasSide || undefined}>
      <TopBar menu={menu} />
      {hasSide && (
        <div className={classes.side}>
          <Optional>
            <MenuLinks />
          </Optional>
        </div>
      )}
      <main id="content" tabIndex={-1} className={classes.main}>
        <ErrorNote>
          {storageFault &&
            "This device's storage cannot be read, so what you see may be out of date. Close the app and open it again."}
        </ErrorNote>
        <WhenLoaded fallback={<Loading />}>
          <Outlet />
        </WhenLoaded>
      </main>
      {isAdmin(profile) && <OpenEmail />}
      <Footer />
      <ScrollRestoration />
    </div>
  );
}

export function AdminOnly(): ReactNode {
  return isAdmin(useMe()) ? <Outlet /> : <NotFoundPage />;
}
