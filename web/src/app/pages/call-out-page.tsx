import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCloudOff, IconPhoneOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMe } from '../../data/session.ts';
import { useView } from '../../data/view.ts';
import { CallOutForm } from '../../features/engineer/call-out/call-out-form.tsx';
import { DraftList } from '../../features/shared/sync-status/draft-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loading } from '../../ui/states.tsx';
import { NotFoundPage } from './fault-pages.tsx';

function FormIfAllowed(): ReactNode {
  const view = useView();
  const firm = view?.shared.settings?.firm;
  if (!view) return <Loading />;
  if (!firm)
    return (
      <Empty icon={IconCloudOff} title="This device has not synced yet">
        The form will open once it has. After that it needs no signal.
      </Empty>
    );
  if (firm.callOutsAllowed) return <CallOutForm />;
  return (
    <>
      <Empty icon={IconPhoneOff} title="Call-outs are turned off">
        Ring the office to have the job booked.
      </Empty>
      <DraftList strandedOn={screens.callOut} />
    </>
  );
}

export function CallOutPage(): ReactNode {
  if (!isEngineer(useMe())) return <NotFoundPage />;
  return (
    <Page title="New call-out" back={screens.home} width="reading">
      <FormIfAllowed />
    </Page>
  );
}
