import { randomUUID } from 'node:crypto';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { ImportDraft, ImportKind, ImportMapping } from '@pilotlight/sync-protocol/wire/import';
import type { Actor } from '../../platform/access.ts';
import { asProblem, invalid, Problem } from '../../platform/problem.ts';
import { asLoss } from '../../store/soundness.ts';
import type { Store } from '../../store/store.ts';
import { incomingFolder, uploadFile } from '../../store/uploads.ts';
import { createMeter } from './meter.ts';
import type { Meter } from './meter.ts';
import type { ImportThread } from './thread.ts';

const ABANDONED_AFTER_MS = 60 * 60_000;
const MOST_FOR_EACH_USER = 3;

interface Held {
  draft: ImportDraft;
  file: string;
  ownerId: number;
  usedAt: number;
  meter?: Meter;
}

export interface Drafts {
  add(actor: Actor, kind: ImportKind, upload: Upload): Promise<ImportDraft>;
  read(actor: Actor, id: string): ImportDraft;
  remap(actor: Actor, id: string, mapping: ImportMapping): ImportDraft;
  /** Answers at once. Asked again while it runs or once it has imported, it starts nothing. */
  start(actor: Actor, id: string, how: { dryRun: boolean; skipBadRows: boolean }): ImportDraft;
  discard(actor: Actor, id: string): Promise<void>;
  clearAbandoned(): Promise<void>;
  clearAll(this: void): Promise<void>;
}

function checkMapping({ columns, fields }: ImportDraft, mapping: ImportMapping): void {
  if (mapping.length !== columns.length)
    throw invalid({ mapping: `Must have ${columns.length} entries, one for each column` });
  for (const [index, name] of mapping.entries()) {
    const field = fields.find((each) => each.name === name);
    if (name !== null && !field) throw invalid({ mapping: `There is no field "${name}"` });
    if (field && !field.joins && mapping.indexOf(name) !== index)
      throw invalid({ mapping: `Only one column can be ${field.label}` });
  }
}

/** Files uploaded from Settings. They wait among the incoming bytes, so a restart clears them too. */
export function createDrafts(store: Store, thread: ImportThread, onFault: (error: unknown) => void): Drafts {
  const held = new Map<string, Held>();

  function find(actor: Actor, id: string): Held {
    const found = held.get(id);
    if (found?.ownerId !== actor.id)
      throw new Problem('not-found', 'This upload has been cleared. Choose the file again.');
    found.usedAt = store.clock();
    return found;
  }

  function view({ draft, meter }: Held): ImportDraft {
    if (draft.state.step !== 'running' || !meter) return draft;
    return { ...draft, state: { ...draft.state, progress: meter.read() } };
  }

  async function remove({ draft, file, meter }: Held): Promise<void> {
    meter?.stop();
    held.delete(draft.id);
    await rm(file, { force: true });
  }

  async function run(
    { draft, file, meter }: Held,
    actor: Actor,
    how: Parameters<Drafts['start']>[2],
  ): Promise<void> {
    try {
      const result = await thread.import(
        { kind: draft.kind, mapping: draft.mapping, file, actor, ...how },
        meter,
      );
      if (!how.dryRun) await rm(file, { force: true }).catch(onFault);
      draft.state = { step: how.dryRun ? 'checked' : 'imported', result };
    } catch (error) {
      store.loss.hear(error);
      const problem = asLoss(error) ? new Problem('database-lost') : asProblem(error);
      if (!problem && held.has(draft.id)) onFault(error);
      const { message: detail, extra } = problem ?? new Problem('internal');
      draft.state = { step: 'refused', refusal: { detail, ...extra } };
    }
  }

  const isIdle = ({ draft }: Held): boolean => draft.state.step !== 'running';

  return {
    async add(actor, kind, upload) {
      const id = randomUUID();
      const received = uploadFile(store.dataDir, upload.path);
      const preview = await thread.preview({ kind, file: received });
      const file = path.join(incomingFolder(store.dataDir), `import-${id}`);
      await rename(received, file);
      const draft: ImportDraft = {
        ...preview,
        id,
        kind,
        fileName: upload.fileName,
        state: { step: 'mapping' },
      };
      held.set(id, { draft, file, ownerId: actor.id, usedAt: store.clock() });
      const own = [...held.values()].filter((each) => each.ownerId === actor.id && isIdle(each));
      await Promise.all(own.slice(0, -MOST_FOR_EACH_USER).map(remove));
      return draft;
    },
    read: (actor, id) => view(find(actor, id)),
    remap(actor, id, mapping) {
      const { draft } = find(actor, id);
      if (['running', 'imported'].includes(draft.state.step))
        throw new Problem(
          'stale',
          'This file is being checked or has been imported, so its columns cannot change.',
        );
      checkMapping(draft, mapping);
      return Object.assign(draft, { mapping, state: { step: 'mapping' } });
    },
    start(actor, id, how) {
      const found = find(actor, id);
      const { state } = found.draft;
      if (state.step === 'running' && state.dryRun !== how.dryRun)
        throw new Problem('busy', 'This file is still being read.');
      if (state.step === 'running' || state.step === 'imported') return view(found);
      found.meter = createMeter();
      found.draft.state = { step: 'running', dryRun: how.dryRun, progress: found.meter.read() };
      void run(found, actor, how);
      return view(found);
    },
    discard: (actor, id) => remove(find(actor, id)),
    async clearAbandoned() {
      const abandoned = [...held.values()].filter((each) => store.clock() - each.usedAt > ABANDONED_AFTER_MS);
      await Promise.all(abandoned.filter(isIdle).map(remove));
    },

    async clearAll() {
      await Promise.all([...held.values()].map(remove));
    },
  };
}
