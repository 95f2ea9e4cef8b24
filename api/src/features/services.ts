import type { Settings } from '../platform/settings.ts';
import type { Tokens } from '../platform/tokens.ts';
import type { Store } from '../store/store.ts';
import type { Carrier } from './mail/carrier.ts';
import type { Printer } from './printing/printer.ts';
import type { Exporters, Readers } from './readers.ts';

/** Everything that the server is assembled from. */
export interface Services {
  settings: Settings;
  store: Store;
  tokens: Tokens;
  readers: Readers;
  /** Apart from `readers`, so that an export of the whole firm holds up no list. */
  exporters: Exporters;
  printer: Printer;
  /** Null when email is off. */
  carrier: Carrier | null;
}
