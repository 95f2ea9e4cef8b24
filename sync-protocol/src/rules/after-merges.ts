/** A customer or an appliance that has gone, and the one that it was merged into. */
export interface MergedUid {
  goneUid: string;
  intoUid: string;
}

/** Plain data with each merged uid replaced by its survivor's, at any depth. It is the same object if it names none. */
export function afterMerges<Value>(value: Value, merges: MergedUid[]): Value {
  if (merges.length === 0) return value;
  const before = JSON.stringify(value);
  const after = merges.reduce((text, { goneUid, intoUid }) => text.replaceAll(goneUid, intoUid), before);
  return after === before ? value : (JSON.parse(after) as Value);
}

/** The key of the draft to open as `key`. One that was begun before a merge still has the uid that has gone. */
export function draftKeyFor(key: string, draftKeys: string[], merges: MergedUid[]): string {
  return draftKeys.includes(key) ? key : (draftKeys.find((each) => afterMerges(each, merges) === key) ?? key);
}
