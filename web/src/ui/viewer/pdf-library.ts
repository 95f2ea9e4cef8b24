import './pdf-polyfills.ts';
// The legacy build is the one that runs on phones a few years old.
import { GlobalWorkerOptions } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from './pdf-worker.ts?worker&url';

GlobalWorkerOptions.workerSrc = workerUrl;

// The order matters: the viewer's components take the library from a global that it sets.
export {
  AnnotationEditorType,
  AnnotationMode,
  getDocument,
  PixelsPerInch,
  TouchManager,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
export {
  EventBus,
  FindState,
  PDFFindController,
  PDFLinkService,
  PDFSinglePageViewer,
} from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
