/** An object's values by name, and a list's by uid where they have one. */
function partsOf(value: unknown): Map<unknown, unknown> {
  if (Array.isArray(value)) return new Map(value.map((item, index) => [item?.uid ?? index, item]));
  return new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
}

/** The texts that changed from `before` to `theirs`, where `now` has something else in their place. */
export function overwrittenWords(before: unknown, theirs: unknown, now: unknown): string[] {
  if (typeof theirs === 'string')
    return theirs !== before && typeof now === 'string' && !now.includes(theirs) ? [theirs] : [];
  const [was, is] = [partsOf(before), partsOf(now)];
  return [...partsOf(theirs)].flatMap(([name, part]) => overwrittenWords(was.get(name), part, is.get(name)));
}
