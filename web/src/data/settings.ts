import { backupStatusSchema } from '@pilotlight/sync-protocol/wire/backup';
import type { BackupStatus } from '@pilotlight/sync-protocol/wire/backup';
import type { Device } from '@pilotlight/sync-protocol/wire/devices';
import { usersUpdateSchema } from '@pilotlight/sync-protocol/wire/directory';
import type { UsersUpdate } from '@pilotlight/sync-protocol/wire/directory';
import { diskSchema } from '@pilotlight/sync-protocol/wire/disk';
import type { Disk } from '@pilotlight/sync-protocol/wire/disk';
import { firmSettingsRest, listedUserRest } from '@pilotlight/sync-protocol/wire/office';
import type { FirmSettings, ListedUser } from '@pilotlight/sync-protocol/wire/office';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

// A backup, or a phone that syncs and changes nothing, sends no poke.
const UNPOKED = { refetchEveryMs: 60_000 };

// The directory may ask the server to wait, several times over.
const DIRECTORY_TIMEOUT_MS = 5 * 60 * 1000;

export function useFirmSettings(): OfficeQuery<FirmSettings> {
  return useOfficeQuery('/api/settings', (reply) => firmSettingsRest.read(reply));
}

export async function updateFirm(changes: Partial<FirmSettings>): Promise<FirmSettings> {
  return firmSettingsRest.read(await officeWrite('PUT', '/api/settings', firmSettingsRest.write(changes)));
}

export async function setLogo(file: File): Promise<void> {
  const form = new FormData();
  form.set('image', file);
  await officeWrite('POST', '/api/settings/logo', form);
}

export async function removeLogo(): Promise<void> {
  await officeWrite('DELETE', '/api/settings/logo');
}

/** Everyone who has ever signed in, leavers included. */
export function useUsers(): OfficeQuery<ListedUser[]> {
  return useOfficeQuery('/api/users', (rows: unknown[]) => rows.map((row) => listedUserRest.read(row)));
}

export async function updateUser(id: number, changes: Partial<ListedUser>): Promise<ListedUser> {
  return listedUserRest.read(await officeWrite('PUT', `/api/users/${id}`, listedUserRest.write(changes)));
}

export async function updateUsersFromDirectory(): Promise<UsersUpdate> {
  const options = { timeoutMs: DIRECTORY_TIMEOUT_MS };
  return usersUpdateSchema.parse(await officeWrite('POST', '/api/appUsers/updateUsers', undefined, options));
}

export function useDevices(): OfficeQuery<Device[]> {
  return useOfficeQuery('/api/devices', (devices: Device[]) => devices, UNPOKED);
}

export async function revokeDevice(id: number): Promise<void> {
  await officeWrite('POST', `/api/devices/${id}/revoke`);
}

export function useBackupStatus(): OfficeQuery<BackupStatus> {
  return useOfficeQuery('/api/backup/status', (reply) => backupStatusSchema.parse(reply), UNPOKED);
}

export function useDisk(): OfficeQuery<Disk> {
  return useOfficeQuery('/api/disk', (reply) => diskSchema.parse(reply), UNPOKED);
}
