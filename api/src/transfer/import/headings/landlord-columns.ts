/** The landlord's field for each of the customer's that can go under the same heading. */
export const LANDLORDS_FIELDS = new Map([
  ['address', 'landlordAddress'],
  ['postcode', 'landlordAddress'],
  ['phone', 'landlordPhone'],
  ['email', 'landlordEmail'],
]);

export interface HeadedColumn {
  /** The heading's key. */
  key: string;
  /** The field that its heading alone would give it. */
  field?: string;
  /** Whether its heading says that it is the customer's, or a heading above it starts another group. */
  isCustomers: boolean;
}

/** The contact columns that directly follow a landlord's, with no word of whose they are. */
function followersIn(columns: HeadedColumn[]): Set<HeadedColumn> {
  const followers = new Set<HeadedColumn>();
  let isFollowing = false;
  for (const column of columns) {
    const { field = '', isCustomers } = column;
    if (field.startsWith('landlord')) isFollowing = true;
    else if (!LANDLORDS_FIELDS.has(field) || isCustomers) isFollowing = false;
    else if (isFollowing) followers.add(column);
  }
  return followers;
}

/** For each column: the landlord's field that it fills, 'unclear', or undefined when its heading stands. */
export function landlordFieldsOf(columns: HeadedColumn[]): (string | undefined)[] {
  const followers = followersIn(columns);
  const landlordAt = columns.findIndex(({ field }) => field?.startsWith('landlord'));
  const fieldsOf = (some: HeadedColumn[]): Set<string | undefined> => new Set(some.map(({ field }) => field));
  const before = fieldsOf(columns.slice(0, Math.max(landlordAt, 0)));
  const elsewhere = fieldsOf(columns.filter((column) => !followers.has(column)));
  const hasPostcode = columns.some(({ key }) => key === 'landlordpostcode');

  let isCustomers = false;
  return columns.map((column, index) => {
    const { field = '' } = column;
    const twin = LANDLORDS_FIELDS.get(field);
    if (!followers.has(column)) {
      isCustomers = false;
      const repeats = twin && index > landlordAt && before.has(field);
      return repeats && !column.isCustomers ? 'unclear' : undefined;
    }
    if (elsewhere.has(field)) return twin;
    // The landlord's is under a heading of its own, so this and the columns after it are the customer's.
    isCustomers ||= field === 'postcode' ? hasPostcode : elsewhere.has(twin);
    return isCustomers ? undefined : 'unclear';
  });
}
