import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Viewer } from './viewer.tsx';

interface MadePdfViewerProps {
  /** It is also the file's name. */
  title: string;
  warning?: string;
  /** Called once, as it opens. */
  load: () => Promise<Blob>;
  onEmail?: () => void;
  onClose: () => void;
}

/** Shows a PDF that is made when it is asked for, and is not one of the device's files. */
export function MadePdfViewer({ title, ...viewer }: MadePdfViewerProps): ReactNode {
  const [sha256] = useState(() => crypto.randomUUID());
  const fileName = `${title.replaceAll(/[/\\]/g, '-')}.pdf`;
  return (
    <Viewer
      title={title}
      upload={{ path: '', sha256, sizeBytes: 0, mediaType: PDF_TYPE, fileName }}
      {...viewer}
    />
  );
}
