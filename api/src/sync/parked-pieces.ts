import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { AttachRequest } from '@pilotlight/sync-protocol/wire/parked';
import { checkImage } from '../features/files/check-image.ts';
import type { Problem } from '../platform/problem.ts';
import { parkedWorkKind } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { findUpload } from '../store/uploads.ts';
import { handlerFor } from './handlers.ts';
import { inOrderDone, jobOf, parkedTogether, rowsOnSameJob } from './parked-queries.ts';
import type { ParkedRow } from './parked-queries.ts';
import { refusalOf } from './parking.ts';

/** A piece of parked work, with its bytes and whatever was found wrong with them. */
export interface Piece {
  id: number;
  upload?: Upload;
  refusal?: Problem;
}

/** Looks at each one's bytes, which cannot be done inside a transaction. Those of `quotedId` must be a picture. */
async function piecesOf(store: Store, rows: ParkedRow[], quotedId?: number): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const row of rows) {
    const upload = row.uploadPath === null ? undefined : findUpload(store.db, row.uploadPath);
    const checker = row.id === quotedId ? { checkUpload: checkImage } : handlerFor(row.operation);
    pieces.push({
      id: row.id,
      upload,
      refusal: upload && (await refusalOf(checker?.checkUpload?.(store, upload))),
    });
  }
  return pieces;
}

export function piecesToAttach(store: Store, id: number, request: AttachRequest): Promise<Piece[]> {
  const chosen = parkedWorkKind.get(store.db, id);
  const others = request.alongWith.map((other) => parkedWorkKind.get(store.db, other));
  if (!request.asComment) return piecesOf(store, parkedTogether(store.db, [chosen, ...others]));
  const rest = parkedTogether(store.db, others).filter((row) => row.id !== id);
  return piecesOf(store, inOrderDone([chosen, ...rest]), id);
}

/** The work that waits on a parked call-out. A shared appliance can link another job's to it, which is left out. */
export function piecesOnCallOut(store: Store, id: number): Promise<Piece[]> {
  const chosen = parkedWorkKind.get(store.db, id);
  const isOnIt = (row: ParkedRow): boolean =>
    row.id !== id && [undefined, jobOf(chosen)].includes(jobOf(row));
  return piecesOf(store, rowsOnSameJob(store.db, chosen).filter(isOnIt));
}
