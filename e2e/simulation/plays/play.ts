import type { OperationDefinition } from '@pilotlight/sync-protocol/operations/definition';
import type { SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import type { Dice } from '../../../api/src/demo/firm/dice.ts';
import type { View } from '../../../web/src/offline/view.ts';
import type { Person } from '../cast.ts';
import type { Row, Rows } from '../rows.ts';

/** What someone has in front of them when they act. */
export interface Scene {
  view: View;
  parts: SharedPacks['parts'];
  user: Person;
  dice: Dice;
  today: string;
  /** Words that no other work has. */
  words: string;
  /** Picks from a list, leaning towards the records that this device has worked on. */
  choose<Item extends { uid: string }>(items: Item[]): Item | undefined;
}

/** The server's rows, and the author's standing as the simulation has followed it. */
export interface Facts {
  rows: Rows;
  authorId: number;
  isAdmin: boolean;
  isEngineer: boolean;
  today: string;
  /** The server has been restored, so a phone may have seen things that it has not. */
  restored: boolean;
  idOf(table: string, uid: string): number | undefined;
  wasDeleted(uid: string): boolean;
  /** A visit as they had it, if it has ever gone from them to a colleague. */
  handedOver(uid: string): Row | undefined;
  /** Whether they could work on a job, even one that has since been deleted. */
  wasOn(jobId: number | undefined): boolean;
  /** The id that a job has, or last had. */
  jobIdOf(uid: string): number | undefined;
  /** Whether their visits, as they were when the work in hand began, let them read a customer on a day. */
  mayRead(customerId: number | undefined, day: string): boolean;
  mayWorkOn(jobId: number | undefined): boolean;
}

/** What applying an operation does to one row. */
export interface Effect {
  table: string;
  uid: string;
  /** By column. Null for a deletion. */
  values: Row | null;
  isNew?: boolean;
  /** A row that has these values is left as it is. */
  unless?: Row;
}

/** How the simulation plays one kind of operation, and what it expects of the server. */
export interface Play<Args = any> {
  definition: OperationDefinition<Args>;
  /** Makes up arguments, or gives nothing if the scene offers no chance to. */
  invent(scene: Scene): Args | undefined;
  attachment?: { mediaType: string; bytes(words: string): Buffer };
  effects(args: Args, facts: Facts): Effect[];
  /** The uids of other records, which must be on the server first if this device made them. */
  needs?(args: Args): string[];
  /** Whether the server must apply it, and has no cause to park it. */
  applies(args: Args, facts: Facts): boolean;
  /** Whether the server must park it. */
  isForbidden?(args: Args, facts: Facts): boolean;
}

export function play<Args>(given: Play<Args>): Play<Args> {
  return given;
}
