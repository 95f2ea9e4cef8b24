import type { ReactNode } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Viewer } from '../../../ui/viewer/viewer.tsx';
import { CommentSheet } from './comment-sheet.tsx';
import { FilesSheet } from './files-sheet.tsx';
import { ImagesSheet } from './images-sheet.tsx';
import { PreviousWorkSheet } from './previous-work-sheet.tsx';

export function ReadingPanels({ job }: { job: HeldJob }): ReactNode {
  const panel = usePanel('panel');
  const viewing = usePanel('view');
  const upload = [...job.pack.files, ...job.pack.images].find(({ uid }) => uid === viewing.value);
  const sheet = { job, onClose: panel.close, covered: viewing.value !== null };
  return (
    <>
      {panel.value === 'previous' && <PreviousWorkSheet {...sheet} />}
      {panel.value === 'files' && <FilesSheet {...sheet} />}
      {upload && (
        <Viewer
          title={upload.description || upload.fileName}
          upload={upload}
          load={loadUpload}
          onClose={viewing.close}
        />
      )}
    </>
  );
}

export function WritingPanels({ job }: { job: HeldJob }): ReactNode {
  const panel = usePanel('panel');
  const correcting = usePanel('correct');
  const me = useMe();
  const comment = job.pack.comments.find(
    ({ uid, authorId }) => uid === correcting.value && authorId === me.id,
  );
  return (
    <>
      {panel.value === 'comment' && <CommentSheet job={job} onClose={panel.close} />}
      {panel.value === 'images' && <ImagesSheet job={job} onClose={panel.close} />}
      {comment && (
        <CommentSheet key={comment.uid} job={job} correcting={comment} onClose={correcting.close} />
      )}
    </>
  );
}
