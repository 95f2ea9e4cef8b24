import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { parseSent } from '@pilotlight/sync-protocol/wire/parse-sent';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { logCallOut } from '../features/call-outs/commands.ts';
import { handler } from './handler.ts';

export const CALL_OUT_HANDLER = handler({ definition: logCallOutOperation, apply: logCallOut });

/** Its arguments, if it is a call-out that makes sense. */
export function callOutIn({ name, version, args }: Operation): CallOut | undefined {
  const isOne = name === logCallOutOperation.name && version === logCallOutOperation.version;
  return isOne ? parseSent(logCallOutOperation.args, args).data : undefined;
}
