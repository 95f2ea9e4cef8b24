import * as z from 'zod';
import { day, moment, rowId, uid } from '../records/fields.ts';
import { profileSchema } from '../records/user.ts';
import { HELD_RECENTLY_OPENED } from '../rules/access.ts';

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
  /** The most customers or pieces that a page may hold. */
  pageSize: z.int().min(1).optional(),
  /** About how much JSON a page should hold. By giving it, an app says that it takes long packs in pieces. */
  pageBytes: z.int().min(1).optional(),
  /** The names of the pieces held, for each pack in the last reply's `toList`. */
  pieces: z.record(z.string(), z.array(z.string().max(100))).optional(),
  /** The kinds of document that the app can show. They are any text, since it may be newer than the server. */
  documentKinds: z.array(z.string().max(100)).max(100).optional(),
  device: deviceReportSchema.optional(),
});

// A pack's contents go unchecked: an old app must be able to store what a newer server sends.
const sentPackSchema = z.object({
  key: z.string(),
  version: z.string(),
  data: z.any(),
  /** With these, `data` is a head, and the pieces that the device already holds stay. */
  pieces: z.array(z.object({ name: z.string(), data: z.any() })).optional(),
  dropPieces: z.array(z.string()).optional(),
});

const progressSchema = z.object({
  /** Whether the diary is up to date, so that all that remains is the long packs' other pieces. */
  diary: z.boolean(),
  /** The packs of which the device holds only some. */
  arriving: z.array(z.string()),
  /** The packs whose pieces the server has lost track of. The next request lists them. */
  toList: z.array(z.string()),
});

export const pullReplySchema = z.object({
  ...replyStamp,
  today: day,
  profile: profileSchema,
  packs: z.array(sentPackSchema),
  /** These go before `packs` are stored. */
  drop: z.array(z.string()),
  /** How many packs and pieces still differ. The device asks again until none does. */
  remaining: z.int(),
  /** Given while any remain, to an app that takes pieces. */
  progress: progressSchema.optional(),
  /** Given once anyone has been forgotten. When it changes, a device asks which of the records that it names were theirs. */
  forgottenStamp: z.string().optional(),
});

/** Which customer's pack holds a job. */
export const locateReplySchema = z.object({ workReportId: rowId, customerUid: uid });

/** Its uid is not the one that was asked for if that was a call-out's, which the office attached to this job. */
export const locateByUidReplySchema = locateReplySchema.extend({ workReportUid: uid });

export type DeviceReport = z.infer<typeof deviceReportSchema>;
export type PullRequest = z.infer<typeof pullRequestSchema>;
export type PullReply = z.infer<typeof pullReplySchema>;
