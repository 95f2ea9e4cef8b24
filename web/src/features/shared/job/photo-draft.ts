import { addImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { loadUpload } from '../../../data/bytes.ts';
import { draftBytes, useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { observable, useObserved } from '../../../data/observable.ts';
import { attach, work } from '../../../data/work.ts';
import type { Attachment, Work } from '../../../data/work.ts';
import type { LoadUpload } from '../../../ui/blob.ts';
import { messageOf, notifyFailure } from '../../../ui/notify.ts';
import { shrinkPhoto } from '../../../ui/shrink-photo.ts';
import { counted } from '../../../ui/wording.ts';

export interface Photo {
  uid: string;
  description: string;
  fileName: string;
  attachment: Attachment;
  /** It is still the file as picked. That is stored first, because shrinking is slow and the page may be killed. */
  unprepared?: boolean;
}

export interface PhotoDraft {
  /** Undefined until the stored draft has been looked for. */
  photos: Photo[] | undefined;
  /** Some are not ready to be saved, and may not be listed yet. */
  preparing: boolean;
  warning: string | null;
  refusals: string[];
  load: LoadUpload;
  add: (files: File[]) => void;
  describe: (uid: string, description: string) => void;
  remove: (uid: string) => void;
  save: () => Promise<void>;
}

/** The photos that this tab is reading or shrinking. That goes on after their sheet has closed. */
const inHand = observable<{ uid: string; jobUid: string }[]>([]);

function release(uid: string): void {
  inHand.set(inHand.get().filter((each) => each.uid !== uid));
}

function describe(photos: Photo[]): { text: string; attachments: string[] } | null {
  if (photos.length === 0) return null;
  const text = [counted(photos.length, 'photo'), ...photos.map((photo) => photo.description)]
    .filter(Boolean)
    .join('\n');
  return { text, attachments: photos.map((photo) => photo.attachment.sha256) };
}

/** The photos that have been picked for a job and not yet saved. */
export function usePhotoDraft(job: HeldJob): PhotoDraft {
  const label = labelOf(job);
  const jobUid = job.report.uid;
  const workFor = (all: Photo[]): Work[] =>
    all.map(({ uid, description, fileName, attachment }) =>
      work({
        definition: addImageOperation,
        label,
        attachment,
        args: { uid, description, fileName, workReportUid: jobUid },
      }),
    );
  const draft = useDraft<Photo[]>({
    key: `images ${jobUid}`,
    title: 'Photos',
    label,
    initial: [],
    describe,
    workFor,
  });
  const photos = draft.value ?? [];
  const busy = useObserved(inHand).some((each) => each.jobUid === jobUid);
  const [refusals, setRefusals] = useState<string[]>([]);
  // A new photo shows from memory, because it may not have reached the device's storage yet.
  const shrunk = useRef(new Map<string, Blob>());
  const tried = useRef(new Set<string>());
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  const refuse = (error: unknown): void =>
    isOpen.current ? setRefusals((before) => [...before, messageOf(error)]) : notifyFailure(error);

  function hold(uid: string): void {
    tried.current.add(uid);
    inHand.set([...inHand.get(), { uid, jobUid }]);
  }

  async function keep(uid: string, file: File): Promise<void> {
    const { bytes, ...attachment } = await attach(await file.arrayBuffer(), file.type);
    const photo = { uid, description: '', fileName: file.name, attachment, unprepared: true };
    await draft.changeAndWait(
      (all) => (all.some((each) => each.uid === uid) ? all : [...all, photo]),
      [{ sha256: attachment.sha256, bytes }],
    );
  }

  async function prepare(uid: string, file: File): Promise<void> {
    const isIt = (photo: Photo): boolean => photo.uid === uid && photo.unprepared === true;
    try {
      const { bytes, ...attachment } = await attach(await shrinkPhoto(file), 'image/jpeg');
      const ready = { attachment, fileName: `${file.name.replace(/\.\w+$/, '')}.jpg`, unprepared: false };
      shrunk.current.set(attachment.sha256, new Blob([bytes], { type: attachment.mediaType }));
      await draft.changeAndWait(
        (all) => all.map((each) => (isIt(each) ? { ...each, ...ready } : each)),
        [{ sha256: attachment.sha256, bytes }],
      );
    } catch (error) {
      refuse(error);
      await draft.changeAndWait((all) => all.filter((each) => !isIt(each)));
    }
  }

  async function add(files: File[]): Promise<void> {
    setRefusals([]);
    const picked = new Map(files.map((file) => [crypto.randomUUID(), file]));
    for (const uid of picked.keys()) hold(uid);
    for (const [uid, file] of picked) {
      await keep(uid, file).catch(() => {
        refuse(new Error(`${file.name} could not be read. Pick it again.`));
        picked.delete(uid);
        release(uid);
      });
    }
    for (const [uid, file] of picked) await prepare(uid, file).finally(() => release(uid));
  }

  /** Takes up a photo that a killed page left unprepared. Its bytes have gone if someone has prepared it since. */
  const resume = useEffectEvent(async ({ uid, fileName, attachment }: Photo) => {
    if (tried.current.has(uid)) return;
    hold(uid);
    try {
      const bytes = await draftBytes(attachment.sha256);
      if (bytes) await prepare(uid, new File([bytes], fileName, { type: attachment.mediaType }));
    } catch {
      refuse(new Error(`${fileName} could not be read from this device. Close this and open it again.`));
    }
    release(uid);
  });
  const next = photos.find((photo) => photo.unprepared);
  useEffect(() => {
    if (next && !busy) void resume(next);
  }, [next, busy]);

  return {
    photos: draft.value,
    preparing: busy || next !== undefined,
    warning: draft.warning,
    refusals,
    load: async (upload) => shrunk.current.get(upload.sha256) ?? loadUpload(upload),
    add: (files) => void add(files),
    describe: (uid, description) =>
      draft.change((all) => all.map((each) => (each.uid === uid ? { ...each, description } : each))),
    remove: (uid) => draft.change((all) => all.filter((each) => each.uid !== uid)),
    save: () => draft.save(workFor(photos)),
  };
}
