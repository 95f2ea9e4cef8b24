import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { showsInline } from '@pilotlight/sync-protocol/records/upload';
import { liveQuery } from 'dexie';
import { startTransition, useEffect, useState } from 'react';
import { fetchBytes, heldChecksums, localBytes } from '../offline/bytes.ts';
import { reopening } from '../offline/databases.ts';
import { isFailure } from '../offline/failure.ts';
import { runtime } from './runtime.ts';

const NONE = new Set<string>();

/** A file's bytes from the device, or else from the server. */
export async function loadUpload(upload: Upload): Promise<Blob> {
  const { device } = runtime();
  const local = await reopening([device.outbox, device.replica], () => localBytes(device, upload.sha256));
  const bytes =
    local ??
    (await fetchBytes(device, upload).catch((error: unknown) => {
      if (!isFailure(error, 'unreachable')) throw error;
      throw new Error('This file is not on this device yet. It will open when you have a signal.');
    }));
  // A blob's address is on our origin, so one that could run script must never be given its real type.
  return new Blob([bytes], {
    type: showsInline(upload.mediaType) ? upload.mediaType : 'application/octet-stream',
  });
}

/** The checksums of the files that open with no signal. */
export function useHeldChecksums(): Set<string> {
  const [held, setHeld] = useState(NONE);
  useEffect(() => {
    // As a transition, so that each file that arrives does not make React begin the next screen again.
    const watching = liveQuery(() => heldChecksums(runtime().device).catch(() => NONE)).subscribe((latest) =>
      startTransition(() => setHeld(latest)),
    );
    return () => watching.unsubscribe();
  }, []);
  return held;
}
