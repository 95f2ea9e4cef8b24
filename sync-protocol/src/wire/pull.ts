import * as z from 'zod';
import { day, moment, rowId, uid } from '../records/fields.ts';
import { profileSchema } from '../records/user.ts';
import { HELD_RECENTLY_OPENED } from '../rules/access.ts';
import type { SentPack } from './packs.ts';

/** Sent with every request that the app makes, so that a revoked device is refused on all of them. */
export const DEVICE_HEADER = 'pilotlight-device';

/** On every sync reply. `serverId` is made afresh at each start, which is how a device notices a restore. */
export const replyStamp = { serverId: z.string(), serverTime: moment };

export const deviceReportSchema = z.object({
  id: uid,
  key: z.string().min(32).max(200),
  name: z.string().max(200),
  waiting: z.int().min(0),
});

export const pullRequestSchema = z.object({
  /** The version of each pack that the device holds, by key. */
  held: z.record(z.string(), z.string()),
  /** The uids of the customers last opened on the device, newest first. */
  opened: z.array(uid).max(HELD_RECENTLY_OPENED).default([]),
  /** Asks for fewer packs at a time, for a signal too weak to carry a full page. */
  pageSize: z.int().min(1).optional(),
  device: deviceReportSchema.optional(),
});

export const pullReplySchema = z.object({
  ...replyStamp,
  today: day,
  profile: profileSchema,
  // A pack's contents go unchecked: an old app must be able to store what a newer server sends.
  packs: z.array(z.object({ key: z.string(), version: z.string(), data: z.any() })),
  drop: z.array(z.string()),
  /** How many packs still differ. The device asks again until none does. */
  remaining: z.int(),
});

/** Which customer's pack holds a job. */
export const locateReplySchema = z.object({ workReportId: rowId, customerUid: uid });

export type DeviceReport = z.infer<typeof deviceReportSchema>;
export type PullRequest = z.infer<typeof pullRequestSchema>;
export type PullReply = Omit<z.infer<typeof pullReplySchema>, 'packs'> & { packs: SentPack[] };
