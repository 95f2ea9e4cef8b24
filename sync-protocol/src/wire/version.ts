/**
 * Part of every pack's version, so raising it makes each device fetch its packs afresh. A new field or list does
 * that by itself. Raise this when what a pack holds changes and its shape does not.
 */
export const WIRE_VERSION = 1;
