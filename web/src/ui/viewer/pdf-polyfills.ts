// Even the legacy build of pdf.js takes these for granted, and they came with iOS 17.4.
import 'core-js/modules/es.array-buffer.transfer-to-fixed-length.js';
import 'core-js/modules/es.promise.with-resolvers.js';
