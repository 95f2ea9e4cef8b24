import { voidWarning } from '@pilotlight/sync-protocol/paperwork/void-warning';
import type { MaybeVoid } from '@pilotlight/sync-protocol/paperwork/void-warning';
import { pdfName } from '@pilotlight/sync-protocol/paperwork/wording';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { useMe } from '../../../data/session.ts';
import { Viewer } from '../../../ui/viewer/viewer.tsx';
import { emailDocument, NEVER_EMAILED } from './email-document.ts';

interface DocumentViewerProps {
  /** It has an `id` once the office has it. */
  pdf: Upload & MaybeVoid & { id?: number };
  onClose: () => void;
}

export function DocumentViewer({ pdf, onClose }: DocumentViewerProps): ReactNode {
  const fileName = pdfName(pdf);
  const { id, replacedBy } = pdf;
  const inOffice = isAdmin(useMe());
  return (
    <Viewer
      title={fileName.replace(/\.pdf$/, '')}
      warning={voidWarning(pdf)}
      note={inOffice ? NEVER_EMAILED : undefined}
      upload={{ ...pdf, fileName }}
      load={loadUpload}
      onEmail={inOffice && id && !replacedBy ? () => emailDocument(id, pdf) : undefined}
      onClose={onClose}
    />
  );
}
