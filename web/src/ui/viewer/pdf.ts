import { Finder, startSearch } from './pdf-find.ts';
import type { Search } from './pdf-find.ts';
import {
  AnnotationEditorType,
  AnnotationMode,
  EventBus,
  getDocument,
  PDFLinkService,
  PDFSinglePageViewer,
} from './pdf-library.ts';
import { startZoom } from './pdf-zoom.ts';
import type { Finding } from './wording.ts';

/** pdf.js keeps ten pages drawn, so 120 MB at most. Past this it draws the part in view sharply by itself. */
const MOST_PIXELS_A_PAGE = 3_000_000;

export interface PdfState {
  page: number;
  pages: number;
  finding: Finding;
  /** The last page that could not be drawn. */
  failedPage?: number;
  fault?: Error;
}

export interface PdfControls {
  goTo: (page: number) => void;
  zoomBy: (factor: number) => void;
  find: Search['find'];
}

interface Showing {
  /** It scrolls, and holds one empty div for the pages. */
  container: HTMLDivElement;
  /** Ends the showing and frees its memory. */
  signal: AbortSignal;
  report: (change: Partial<PdfState>) => void;
}

export async function showPdf(
  data: ArrayBuffer,
  { container, signal, report }: Showing,
): Promise<PdfControls> {
  signal.throwIfAborted();
  const eventBus = new EventBus();
  const linkService = new PDFLinkService({ eventBus });
  const findController = new Finder({ eventBus, linkService });
  const options = {
    container,
    eventBus,
    linkService,
    findController,
    abortSignal: signal,
    maxCanvasPixels: MOST_PIXELS_A_PAGE,
    annotationMode: AnnotationMode.ENABLE,
    annotationEditorMode: AnnotationEditorType.DISABLE,
    enableSelectionRendering: false,
    // Its pattern for web addresses needs Safari 17.
    enableAutoLinking: false,
  };
  const viewer = new PDFSinglePageViewer(options);
  linkService.setViewer(viewer);
  const zoom = startZoom(viewer, signal);
  const search = startSearch(viewer, findController, (finding) => report({ finding }));

  const fit = (): void => {
    const page = viewer.currentPageNumber;
    zoom.fit().then(search.reveal, () => report({ failedPage: page }));
  };
  const resizes = new ResizeObserver(fit);
  resizes.observe(container, { box: 'border-box' });
  eventBus.on('pagesinit', fit);
  eventBus.on('pagechanging', ({ pageNumber }: { pageNumber: number }) => {
    report({ page: pageNumber });
    fit();
  });
  eventBus.on('pagerendered', ({ pageNumber, error }: { pageNumber: number; error?: unknown }) => {
    if (error) report({ failedPage: pageNumber });
  });

  // The content policy allows no WebAssembly, so scans are decoded by the plain script beside the fonts.
  const task = getDocument({
    data,
    useWasm: false,
    wasmUrl: '/pdf/',
    standardFontDataUrl: '/pdf/',
    verbosity: 0,
  });
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    // iOS counts a canvas against its limit until it is emptied or collected.
    for (const drawn of viewer.getCachedPageViews()) drawn.destroy();
    viewer.setDocument(null);
    void viewer.l10n?.destroy();
    task.destroy().catch(() => {});
  });
  const pdf = await task.promise;
  // Whatever stops this browser reading a page is an error here. Inside the viewer it would only be logged.
  await (await pdf.getPage(1)).getTextContent();
  signal.throwIfAborted();
  linkService.setDocument(pdf);
  viewer.setDocument(pdf);
  await viewer.firstPagePromise;
  report({ pages: pdf.numPages });

  return {
    goTo(page) {
      if (page >= 1 && page <= pdf.numPages) viewer.currentPageNumber = page;
    },
    zoomBy(factor) {
      zoom.by(factor);
      search.reveal();
    },
    find: search.find,
  };
}
