import { pdfName } from '@pilotlight/sync-protocol/paperwork/wording';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { Viewer } from '../../../ui/viewer/viewer.tsx';

interface DocumentViewerProps {
  pdf: Upload & { replacedBy?: string | null };
  onClose: () => void;
}

export function DocumentViewer({ pdf, onClose }: DocumentViewerProps): ReactNode {
  const fileName = pdfName(pdf);
  return (
    <Viewer
      title={fileName.replace(/\.pdf$/, '')}
      warning={pdf.replacedBy && `This is void. It was replaced by ${pdf.replacedBy}.`}
      upload={{ ...pdf, fileName }}
      load={loadUpload}
      onClose={onClose}
    />
  );
}
