/** A record's defaults as plain data, which can be used without loading its schema. `blanksOf` makes them. */
export type Blanks = { name: string; blank?: unknown; within?: Blanks }[];

/** Gives each missing field its default, at any depth, in a record or a list of them. */
export function withBlanks(blanks: Blanks | undefined, value: unknown): unknown {
  if (!blanks || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => withBlanks(blanks, each));
  const filled: Record<string, unknown> = { ...value };
  for (const { name, blank, within } of blanks) {
    const held = filled[name];
    if (held === undefined) {
      if (blank !== undefined) filled[name] = blank;
    } else if (within) filled[name] = withBlanks(within, held);
  }
  return filled;
}
