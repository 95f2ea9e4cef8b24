import { pathToFileURL } from 'node:url';
import { vi } from 'vitest';
import { builtModule } from '../../scripts/tasks/prepare.ts';

// Many tests start a thread, which takes four times as long from the source as from the bundle.
vi.mock(import('../src/platform/files.ts'), async (original) => ({
  ...(await original()),
  moduleBeside: (_neighbour: string, name: string) => pathToFileURL(builtModule(name)),
}));
