import type * as z from 'zod';
import type { Customer } from '../records/customer.ts';
import type { PackContents } from '../wire/packs.ts';
import type { Operation } from '../wire/push.ts';

export interface OverlayContext {
  authorId: number;
  /** The device's best guess at the server's time then. It never falls from one piece of work to the next. */
  savedAt: number;
  attachment: Operation['attachment'];
}

/**
 * Something that a device may queue. A released name and version is served for ever:
 * to change its arguments, add a definition with the next version. So `args` is spelt out, and never
 * borrows a record's schema or list of choices, which go on changing.
 */
export interface OperationDefinition<Args = unknown> {
  name: string;
  version: number;
  args: z.ZodType<Args>;
  /** The uids of the records that it makes or changes. Not the job's, or a comment would wait for a photo. */
  records(args: Args): string[];
  /** Any job or customer among those that it makes. Work that names one as its own waits for this. */
  creates?(args: Args): string[];
  /** Set if it deletes its record. Bytes that are still waiting to make that record are then never sent. */
  withdraws?: true;
  /** The customer of a job that it makes. While the device lacks their pack, they have an empty one for `overlay` to fill. */
  newCustomer?(args: Args): (Partial<Customer> & { uid: string }) | undefined;
  /** What it is and what the person wrote, for the list of waiting work and for parked work. */
  describe(args: Args): { title: string; text: string };
  /** How each kind of pack looks with it laid over. A pack that it does not concern comes back as it was. */
  overlay: {
    [Kind in keyof PackContents]?: {
      lay(pack: PackContents[Kind], args: Args, context: OverlayContext): PackContents[Kind];
    }['lay'];
  };
}

export function defineOperation<Args>(definition: OperationDefinition<Args>): OperationDefinition<Args> {
  return definition;
}
