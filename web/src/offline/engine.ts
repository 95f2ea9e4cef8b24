import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { reopening } from './databases.ts';
import type { Device } from './device.ts';
import { downloadBytes, dropUnwantedBytes } from './downloads.ts';
import { Failure, isFailure } from './failure.ts';
import { eraseForgotten } from './forgetting.ts';
import type { KeptElsewhere } from './forgetting.ts';
import { handInAndClear, mustClear } from './hand-in.ts';
import { createLane } from './lane.ts';
import type { Lane, LaneState } from './lane.ts';
import { retryRefused } from './outbox.ts';
import { pruneAfterPull } from './pruning.ts';
import { forgetPacks, pull } from './pull.ts';
import type { PullOutcome } from './pull.ts';
import { pushText } from './push.ts';
import { reportSeen } from './seen.ts';
import { pushUploads } from './uploads.ts';

const PRUNE_EVERY_MS = 60 * 60 * 1000;

type LaneName = 'pull' | 'push' | 'upload' | 'download' | 'seen' | 'prune' | 'forget';

export type Activity = Record<LaneName, LaneState>;

export interface EngineOptions {
  device: Device;
  lock(name: string, work: () => Promise<void>): Promise<void>;
  /** How many bytes of files the replica may hold. */
  budgetBytes(): Promise<number>;
  onActivity(activity: Activity): void;
  onProfile(changes: Partial<Profile>): void;
  /** The office has revoked the device or deactivated its user. */
  onShutOut(): void;
  keptElsewhere?: KeptElsewhere;
}

export interface Engine {
  /** Runs every lane. */
  sync(): Promise<void>;
  /** Also gives refused work another try. */
  syncAll(): Promise<void>;
  send(): void;
  /** Resolves, once a pull has ended, with what went wrong if anything did. */
  pull(): Promise<Error | null>;
  reportSeen(): void;
  needsSignIn(): boolean;
  stop(): void;
}

/** Joins the phases of sync: what each one's success gives the others to do. */
export function createEngine({ device, ...options }: EngineOptions): Engine {
  let prunedAt = 0;
  let lastStamp: PullOutcome['forgottenStamp'];

  const lane = (name: LaneName, work: () => Promise<void>): Lane =>
    createLane(
      () =>
        options.lock(`${device.outbox.name} ${name}`, () => reopening([device.outbox, device.replica], work)),
      () => options.onActivity(activity()),
    );
  const run = (...names: LaneName[]): void => names.forEach((name) => void lanes[name].run());

  async function afterPull({ changed, profile, serverTime, forgottenStamp }: PullOutcome): Promise<void> {
    options.onProfile(profile);
    lastStamp = forgottenStamp;
    if (forgottenStamp !== undefined) run('forget');
    // The server is there, so only a lane that it has itself put off need sit out its back-off.
    const isDue = (name: LaneName): boolean => !isFailure(lanes[name].state().error, 'later', 'fault');
    run(...(['push', 'upload', 'download', 'seen'] as const).filter(isDue));
    // Not left to the download lane, which may be stuck on a slow file.
    if (changed) await dropUnwantedBytes(device, await options.budgetBytes());
    if (serverTime - prunedAt < PRUNE_EVERY_MS) return;
    prunedAt = serverTime;
    run('prune');
  }

  async function afterRefusal(error: unknown): Promise<void> {
    const code = error instanceof Failure ? error.problem?.code : undefined;
    if (code === 'forbidden' || code === 'missing-role')
      return options.onProfile({ roles: await forgetPacks(device) });
    // A leaver can get no token, so needing to sign in may really mean being shut out.
    if (!isFailure(error, 'sign-in') && code !== 'device-revoked' && code !== 'deactivated') return;
    if (await mustClear(device)) await handInAndClear(device);
    else if (isFailure(error, 'sign-in')) return;
    options.onShutOut();
  }

  async function pullAll(): Promise<void> {
    const warily = lanes.pull.state().error !== null;
    try {
      await afterPull(await pull(device, { warily, onArriving: lanes.pull.reached, onDiary: afterPull }));
    } catch (error) {
      await afterRefusal(error);
      throw error;
    }
  }

  const lanes: Record<LaneName, Lane> = {
    pull: lane('pull', pullAll),
    push: lane('push', () => pushText(device, () => run('pull', 'upload'))),
    upload: lane('upload', () => pushUploads(device, () => run('pull', 'push'))),
    download: lane('download', async () => downloadBytes(device, await options.budgetBytes())),
    seen: lane('seen', () => reportSeen(device)),
    // The sent log may have held the device's only copy of a photo that a pack still lists.
    prune: lane('prune', () => pruneAfterPull(device).then(() => run('download'))),
    forget: lane('forget', () => eraseForgotten(device, lastStamp, options.keptElsewhere)),
  };

  const activity = (): Activity =>
    Object.fromEntries(Object.entries(lanes).map(([name, each]) => [name, each.state()])) as Activity;

  const sync = async (): Promise<void> => {
    run('upload');
    await Promise.all([lanes.push.run(), lanes.pull.run()]);
  };

  return {
    sync,
    syncAll: () => retryRefused(device.outbox).then(sync, sync),
    send: () => run('push', 'upload'),
    pull: () => lanes.pull.run().then(() => lanes.pull.state().error),
    reportSeen: () => run('seen'),
    needsSignIn: () => isFailure(lanes.pull.state().error, 'sign-in'),
    stop: () => Object.values(lanes).forEach((each) => each.stop()),
  };
}
