// Even the legacy build of pdf.js takes these for granted, and they came with iOS 17.4.
import 'core-js/modules/es.array-buffer.transfer-to-fixed-length.js';
import 'core-js/modules/es.promise.with-resolvers.js';

function anySignal(signals: Iterable<AbortSignal>): AbortSignal {
  const joined = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joined.abort(signal.reason);
    else signal.addEventListener('abort', () => joined.abort(signal.reason), { signal: joined.signal });
  }
  return joined.signal;
}

if (!('any' in AbortSignal)) Object.assign(AbortSignal, { any: anySignal });
