import type { UserFields } from '@pilotlight/sync-protocol/records/user';
import { requireAccess } from '../../platform/access.ts';
import { invalid } from '../../platform/problem.ts';
import type { Identity } from '../../platform/tokens.ts';
import { userKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { findUserBySubject } from './queries.ts';
import type { UserRow } from './queries.ts';

/** Creates the user, or brings their name and roles up to date. */
export function rememberUser(write: Write, { subject, name, roles }: Identity): UserRow {
  const known = findUserBySubject(write.db, subject);
  return known
    ? updateRow(write, userKind, known, { name, roles })
    : insertRow(write, userKind, { subject, name, roles });
}

export function updateUser(write: Write, id: number, edit: Edit<UserFields>): UserRow {
  requireAccess(write.actor, 'admin');
  // This also means that the firm can never lock out its last admin.
  if (id === write.actor.id && edit.active === false)
    throw invalid({ active: 'You cannot deactivate yourself' });
  const workingDays = edit.workingDays && [...new Set(edit.workingDays)].toSorted((a, b) => a - b);
  const user = updateRow(write, userKind, userKind.get(write.db, id), { ...edit, workingDays });
  if (user.workEnd <= user.workStart) throw invalid({ workEnd: 'Must be later than the start' });
  return user;
}
