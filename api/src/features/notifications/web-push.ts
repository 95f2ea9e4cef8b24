import { createRequire } from 'node:module';
import type * as WebPush from 'web-push';

const require = createRequire(import.meta.url);

/** It takes several megabytes, so is loaded when it is first needed. That is inside a transaction, which cannot await. */
export const webPush = (): typeof WebPush => require('web-push') as typeof WebPush;
