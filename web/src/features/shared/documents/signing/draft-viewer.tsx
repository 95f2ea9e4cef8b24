import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import type { ReactNode } from 'react';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import type { Issuing } from '../form/use-issue.ts';

interface DraftViewerProps extends Pick<Issuing, 'preview'> {
  record: DocumentRecord;
  onClose: () => void;
}

/** A document's pages as they will print, before anyone signs them. */
export function DraftViewer({ record, preview, onClose }: DraftViewerProps): ReactNode {
  return (
    <MadePdfViewer
      title={`Draft ${DOCUMENT_TITLES[record.details.kind].toLowerCase()}`}
      warning="This has not been signed or issued."
      load={async () => new Blob([await preview(record)], { type: PDF_TYPE })}
      onClose={onClose}
    />
  );
}
