#!/usr/bin/env node
// The installed command.
import { isSupported, WRONG_NODE } from './node-version.js';

if (!isSupported(process.versions.node)) {
  console.error(WRONG_NODE);
  process.exit(1);
}
void import(new URL('../dist/api/src/main.js', import.meta.url).href);
