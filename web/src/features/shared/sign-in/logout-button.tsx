import { ActionIcon, Button } from '@mantine/core';
import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { logOut, useMe } from '../../../data/session.ts';
import { useAllDrafts, useSyncStatus } from '../../../data/sync.ts';
import { useAction } from '../../../ui/action.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { confirm } from '../../../ui/notify.ts';
import { counted } from '../../../ui/wording.ts';

/** On an engineer's phone it is at the foot of the page, away from the sync status that they tap every day. */
export function useLogoutPlace(): 'top' | 'foot' {
  const [me, narrow] = [useMe(), useIsNarrow()];
  return narrow && isEngineer(me) ? 'foot' : 'top';
}

export function LogoutButton(): ReactNode {
  const [place, narrow] = [useLogoutPlace(), useIsNarrow()];
  const { unsent, state } = useSyncStatus();
  const drafts = useAllDrafts();
  const { run, busy } = useAction(async () => {
    const warnings = [
      unsent > 0 &&
        `The office does not have ${counted(unsent, 'thing')} that you saved. Unsent work stays on this device, and is sent when you next sign in here.`,
      drafts.length > 0 &&
        `The office has not seen ${counted(drafts.length, 'draft')}. A draft stays on this device, and is not sent until you sign in here and save it.`,
      drafts.map(({ title, label }) => `• ${title} for ${label.customer}`).join('\n'),
      state === 'offline' &&
        "Logging out takes your jobs off this device, and you need a signal to sign in again. Your drafts and copies of the work that you sent stay on it, with customers' names and addresses.",
    ].filter(Boolean);
    const unfinished = drafts.length > 0 ? 'You have unfinished work' : 'You are offline';
    const title = unsent > 0 ? 'You have unsent work' : unfinished;
    const question = { title, message: warnings.join('\n\n'), confirm: 'Log out anyway', danger: true };
    if (warnings.length === 0 || (await confirm(question))) await logOut();
  });
  const shared = { variant: 'subtle', color: 'gray', onClick: () => run(), 'aria-busy': busy };
  return narrow && place === 'top' ? (
    <ActionIcon {...shared} size={44} aria-label="Logout">
      <IconLogout size={22} stroke={1.7} />
    </ActionIcon>
  ) : (
    <Button {...shared} px="sm" fw={500} leftSection={<IconLogout size={18} />}>
      Logout
    </Button>
  );
}
