import type { Activity } from './engine.ts';
import { describeError, isFailure } from './failure.ts';
import type { View } from './view.ts';

export interface SyncStatus {
  /** The one thing most worth saying. */
  state: 'needs-attention' | 'offline' | 'sign-in' | 'waiting' | 'trouble' | 'syncing' | 'up-to-date';
  /** How much work the office does not have, refused work included. */
  unsent: number;
  needsSignIn: boolean;
  busy: boolean;
  /** The diary is here, and some of a long pack is not. */
  catchingUp: boolean;
  /** What is going wrong, in plain words. */
  trouble: string | null;
  /** When the device last matched the server, by the server's clock. */
  asOf: number | null;
}

/** `activity` is null until sync has started. */
export function syncStatus(
  view: Pick<View, 'pending' | 'checking' | 'completed' | 'arriving'>,
  activity: Activity | null,
): SyncStatus {
  const lanes = activity ? [activity.pull, activity.push, activity.upload] : [];
  const errors = lanes.flatMap((lane) => lane.error ?? []);
  const signedOut = errors.some((error) => isFailure(error, 'sign-in'));
  const unsent = view.pending.filter((queued) => !queued.acknowledged);
  // A photo can keep failing on a weak signal while pulls get through. That is waiting, not offline.
  const pullError = activity?.pull.error;
  const offline = isFailure(pullError, 'unreachable');

  const checks: [SyncStatus['state'], boolean][] = [
    ['needs-attention', unsent.some((queued) => queued.state === 'refused')],
    ['offline', offline],
    ['sign-in', signedOut],
    ['waiting', unsent.length > 0],
    ['trouble', Boolean(pullError)],
    ['syncing', !activity?.pull.hasRun || !view.completed || view.checking + view.arriving.length > 0],
  ];
  return {
    state: checks.find(([, applies]) => applies)?.[0] ?? 'up-to-date',
    unsent: unsent.length,
    needsSignIn: !offline && signedOut,
    busy: lanes.some((lane) => lane.running),
    catchingUp: view.completed !== null && view.arriving.length > 0,
    trouble: errors[0] ? describeError(errors[0]) : null,
    asOf: view.completed?.at ?? null,
  };
}
