import { Button, UnstyledButton } from '@mantine/core';
import { IMAGE_TYPES, showsInline } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadParkedBytes } from '../../../data/parked.ts';
import { Thumbnail } from '../../../ui/thumbnail.tsx';
import { Viewer } from '../../../ui/viewer/viewer.tsx';

export function ParkedPhoto({ item: { photo, title } }: { item: ParkedItem }): ReactNode {
  const [viewing, setViewing] = useState(false);
  if (!photo) return null;
  const { path, mediaType } = photo;
  const fileName = showsInline(mediaType) ? `${title}.${mediaType.split('/')[1]}` : title;
  // The viewer needs a checksum only to tell one file from another, and a path does that as well.
  const upload: Upload = { path, mediaType, fileName, sha256: path, sizeBytes: 0 };
  return (
    <div>
      {IMAGE_TYPES.includes(mediaType) ? (
        <UnstyledButton w={128} display="block" aria-label="View photo" onClick={() => setViewing(true)}>
          <Thumbnail upload={upload} load={loadParkedBytes} alt="" />
        </UnstyledButton>
      ) : (
        <Button variant="default" onClick={() => setViewing(true)}>
          View file
        </Button>
      )}
      {viewing && (
        <Viewer title={title} upload={upload} load={loadParkedBytes} onClose={() => setViewing(false)} />
      )}
    </div>
  );
}
