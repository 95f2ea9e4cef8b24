import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { vatNumberIn } from '@pilotlight/sync-protocol/rules/vat-number';
import type { FirmSettings, SettingsFields } from '@pilotlight/sync-protocol/wire/office';
import { requireAccess } from '../../platform/access.ts';
import { firmKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { deleteUpload, keepUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';

export function updateFirm(write: Write, edit: Edit<SettingsFields>): FirmSettings {
  requireAccess(write.actor, 'admin');
  const vatNumber = edit.vatNumber && vatNumberIn(edit.vatNumber);
  return updateRow(write, firmKind, firmKind.get(write.db, FIRM_ID), { ...edit, vatNumber });
}

/** Null takes the logo away. */
export function setLogo(write: Write, logo: Upload | null): FirmSettings {
  requireAccess(write.actor, 'admin');
  const before = firmKind.get(write.db, FIRM_ID);
  if (logo) keepUpload(write, logo);
  const firm = updateRow(write, firmKind, before, { logoPath: logo?.path ?? null });
  if (before.logoPath) deleteUpload(write, before.logoPath);
  return firm;
}
