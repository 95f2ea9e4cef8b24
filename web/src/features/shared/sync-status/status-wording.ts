import { dayAt, formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudExclamation,
  IconCloudOff,
  IconCloudUp,
  IconLogin,
  IconRefresh,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { SyncStatus } from '../../../data/sync.ts';
import { STAY_SIGNED_IN } from '../../../ui/stay-signed-in.ts';

export interface StatusWording {
  headline: string;
  /** A few words for beneath the headline. */
  detail: string;
  /** What it means and what to do. */
  advice: string;
  colour: string;
  icon: Icon;
}

export function describeStatus(
  { state, unsent, asOf, trouble, catchingUp }: SyncStatus,
  today: Day,
): StatusWording {
  const when =
    asOf === null
      ? 'not synced yet'
      : `as of ${formatMoment(asOf, dayAt(asOf) === today ? 'HH:mm' : 'd MMM HH:mm')}`;
  const waiting = `${unsent} waiting`;
  const detail = unsent > 0 ? waiting : when;
  const whileOpen = 'Work is sent only while the app is open.';
  const wordings: Record<SyncStatus['state'], StatusWording> = {
    'up-to-date': {
      headline: 'Up to date',
      detail,
      advice: 'The office has everything that you have saved.',
      colour: 'green',
      icon: IconCloudCheck,
    },
    syncing: {
      headline: 'Syncing',
      detail,
      advice: catchingUp
        ? 'Your diary is here. Earlier work and long lists are still arriving, and you need not wait for them.'
        : 'Checking with the office.',
      colour: 'gray',
      icon: IconRefresh,
    },
    waiting: {
      headline: waiting,
      detail: when,
      advice: `${trouble ?? 'Sending to the office.'} ${whileOpen}`,
      colour: 'orange',
      icon: IconCloudUp,
    },
    offline: {
      headline: 'Offline',
      detail,
      advice: `Carry on as usual: what you save is safe on this device. Open the app when you have a signal. ${whileOpen}`,
      colour: unsent > 0 ? 'orange' : 'gray',
      icon: IconCloudOff,
    },
    'sign-in': {
      headline: 'Sign in to sync',
      detail,
      advice: `Your sign-in has ended. What you save is safe on this device until you sign in again. ${STAY_SIGNED_IN}`,
      colour: 'orange',
      icon: IconLogin,
    },
    trouble: {
      headline: 'Not syncing',
      detail,
      advice: `${trouble} The app keeps trying.`,
      colour: 'orange',
      icon: IconCloudExclamation,
    },
    'needs-attention': {
      headline: 'Needs attention',
      detail,
      advice:
        'The server refused some of your work. It is still on this device, where you can read it, copy it and try again.',
      colour: 'red',
      icon: IconAlertTriangle,
    },
  };
  return wordings[state];
}
