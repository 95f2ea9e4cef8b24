import { voidWarning } from '@pilotlight/sync-protocol/paperwork/void-warning';
import type { MaybeVoid } from '@pilotlight/sync-protocol/paperwork/void-warning';
import { pdfName } from '@pilotlight/sync-protocol/paperwork/wording';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { Viewer } from '../../../ui/viewer/viewer.tsx';

interface DocumentViewerProps {
  pdf: Upload & MaybeVoid;
  onClose: () => void;
}

export function DocumentViewer({ pdf, onClose }: DocumentViewerProps): ReactNode {
  const fileName = pdfName(pdf);
  return (
    <Viewer
      title={fileName.replace(/\.pdf$/, '')}
      warning={voidWarning(pdf)}
      upload={{ ...pdf, fileName }}
      load={loadUpload}
      onClose={onClose}
    />
  );
}
