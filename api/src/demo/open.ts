import { isNewFolder } from '../store/folder-state.ts';
import { openStore } from '../store/store.ts';
import type { Store, StoreOptions } from '../store/store.ts';
import { bringUpToDate } from './firm/invent.ts';
import { DEMO_SIZE } from './firm/size.ts';
import { fillDemoFolder, requireDemoDatabase } from './folder.ts';

/** Invents the firm if the folder is empty, and sees that it has jobs today. */
export async function openDemoStore({ dataDir, clock }: StoreOptions): Promise<Store> {
  if (isNewFolder(dataDir)) await fillDemoFolder(dataDir, { ...DEMO_SIZE, clock });
  requireDemoDatabase(dataDir);
  const store = openStore({ dataDir, clock });
  await bringUpToDate(store).catch((error: unknown) => {
    store.close();
    throw error;
  });
  return store;
}
