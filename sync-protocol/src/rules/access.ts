export const ROLES = ['admin', 'engineer', 'JBcontrol', 'nonengineer'] as const;
export type Role = (typeof ROLES)[number];

/** An engineer may read a customer until this long after their last visit. */
export const READ_DAYS_AFTER_VISIT = 90;

/** A phone holds the customers of the visits that overlap this window. */
export const HELD_DAYS_BACK = 7;
export const HELD_DAYS_AHEAD = 14;

/** It also holds this many of the customers last opened on it. */
export const HELD_RECENTLY_OPENED = 50;

interface HasRoles {
  roles: readonly Role[];
}

export function knownRoles(claimed: readonly string[]): Role[] {
  const names = new Set(claimed.map((name) => name.toLowerCase()));
  return ROLES.filter((role) => names.has(role.toLowerCase()));
}

export function isAdmin({ roles }: HasRoles): boolean {
  return roles.includes('admin');
}

export function isEngineer({ roles }: HasRoles): boolean {
  return roles.includes('engineer');
}

export function isStaff(person: HasRoles): boolean {
  return isAdmin(person) || isEngineer(person);
}

/** An account named Test is for trying things out. */
export function takesBookings({
  engineer,
  active,
  name,
}: {
  engineer: boolean;
  active: boolean;
  name: string;
}): boolean {
  return engineer && active && name !== 'Test';
}
