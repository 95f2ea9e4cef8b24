import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PRODUCT_ROOT } from './platform/files.ts';

// On a machine with memory to spare, V8 grows its space for new objects to 128 MB while the modules load,
// and keeps it. This holds that space at its first size, so it must come before the program is imported.
setFlagsFromString('--semi-space-growth-factor=1');
// It would also let each thread's heap reach four times what is in use before collecting it.
setFlagsFromString('--heap-growing-percent=50');

// Not the shared temporary folder, where another user could plant code. If this one is read-only, nothing is cached.
// Worker threads inherit the variable.
process.env.NODE_COMPILE_CACHE ??= path.join(PRODUCT_ROOT, 'node_modules/.cache/compiled');
enableCompileCache();
// Node would otherwise save the cache only at a clean exit.
setTimeout(flushCompileCache, 1000).unref();

await import('./cli/program.ts');
