import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconLock } from '@tabler/icons-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { backgroundAllowed, useBackgroundAllowed } from '../../data/background.ts';
import type { JobVisit } from '../../data/jobs.ts';
import { useMe } from '../../data/session.ts';
import { MyDay } from '../../features/engineer/my-day/my-day.tsx';
import { SignInNote } from '../../features/shared/sign-in/sign-in-note.tsx';
import { ErasedNote } from '../../features/shared/sync-status/erased-note.tsx';
import { UnsavedDrafts } from '../../features/shared/sync-status/unsaved-drafts.tsx';
import { lazyNamed } from '../../ui/lazy.ts';
import { Optional } from '../../ui/optional.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

const DashboardPage = lazyNamed('DashboardPage', () => import('./dashboard-page.tsx'));
const HomeStep = lazyNamed('HomeStep', () => import('../../features/shared/visits/home-step.tsx'));

/** Saving a status needs the sync engine, which Home is drawn without. The button's room is kept meanwhile. */
function Step({ job }: { job: JobVisit }): ReactNode {
  return (
    <div style={{ minHeight: 52 }}>
      <Optional>{useBackgroundAllowed() && <HomeStep job={job} />}</Optional>
    </div>
  );
}

export function HomePage(): ReactNode {
  const me = useMe();
  const onTheRoad = isEngineer(me);
  useEffect(() => {
    // A job is what an engineer opens next, and at a first sign-in the signal may not last until then.
    if (onTheRoad) backgroundAllowed.then(() => import('./work-report-page.tsx')).catch(() => {});
  }, [onTheRoad]);
  if (onTheRoad)
    return (
      <MyDay
        step={(job) => <Step job={job} />}
        notices={
          <>
            <SignInNote />
            <ErasedNote />
            <UnsavedDrafts from="anywhere" />
          </>
        }
      />
    );
  if (isAdmin(me)) return <DashboardPage />;
  return (
    <Page title="Home" width="reading">
      <Empty
        icon={IconLock}
        title={me.roles.length > 0 ? `Your role is ${me.roles.join(' and ')}` : 'Missing role'}
      >
        Only admins and engineers can see customers and jobs. Ask the office to give you one of those roles,
        then sign in again.
      </Empty>
    </Page>
  );
}

/** An admin who is also an engineer has their jobs at home, and the dashboard here. */
export function OwnersDashboard(): ReactNode {
  return isEngineer(useMe()) ? <DashboardPage /> : <Navigate to={screens.home} replace />;
}
