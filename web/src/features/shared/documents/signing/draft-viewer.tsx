import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Viewer } from '../../../../ui/viewer/viewer.tsx';
import type { Issuing } from '../form/use-issue.ts';

interface DraftViewerProps extends Pick<Issuing, 'preview'> {
  record: DocumentRecord;
  onClose: () => void;
}

/** A document's pages as they will print, before anyone signs them. */
export function DraftViewer({ record, preview, onClose }: DraftViewerProps): ReactNode {
  const title = `Draft ${DOCUMENT_TITLES[record.details.kind].toLowerCase()}`;
  const [source] = useState(() => ({
    upload: {
      path: '',
      sha256: crypto.randomUUID(),
      sizeBytes: 0,
      mediaType: PDF_TYPE,
      fileName: `${title}.pdf`,
    },
    load: async () => new Blob([await preview(record)], { type: PDF_TYPE }),
  }));
  return <Viewer title={title} warning="This has not been signed or issued." {...source} onClose={onClose} />;
}
