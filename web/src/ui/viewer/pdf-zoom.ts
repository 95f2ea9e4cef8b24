import { clamp } from 'es-toolkit';
import { PixelsPerInch, TouchManager } from './pdf-library.ts';
import type { PDFSinglePageViewer } from './pdf-library.ts';

const MOST_ZOOM = 8;
const DOUBLE_TAP_ZOOM = 2.5;
const MARGIN_PX = 8;
/** Any lower, as above a phone's keyboard, and a whole page would be too small to read. It fills the width instead. */
const WHOLE_PAGE_HEIGHT_PX = 450;
/** During a gesture the picture is stretched, and it is drawn afresh after this pause. */
const REDRAW_DELAY_MS = 300;

export interface Zoom {
  by(factor: number): void;
  /** Sizes the page on show. Zoom is a multiple of what fits, so a fold-out diagram fits as the other pages do. */
  fit(): Promise<void>;
}

export function startZoom(viewer: PDFSinglePageViewer, signal: AbortSignal): Zoom {
  const { container } = viewer;
  let zoom = 1;
  let fittingScale = 1;

  const fit = async (): Promise<void> => {
    const page = await viewer.pdfDocument?.getPage(viewer.currentPageNumber);
    if (signal.aborted || page?.pageNumber !== viewer.currentPageNumber) return;
    const { width, height } = page.getViewport({ scale: PixelsPerInch.PDF_TO_CSS_UNITS });
    const { offsetWidth, offsetHeight } = container;
    const across = (offsetWidth - 2 * MARGIN_PX) / width;
    const down = (offsetHeight - 2 * MARGIN_PX) / height;
    fittingScale = offsetHeight < WHOLE_PAGE_HEIGHT_PX ? across : Math.min(across, down);
    // For the style sheet's stand-in for round().
    container.style.setProperty('--page-width', `${width / PixelsPerInch.PDF_TO_CSS_UNITS}px`);
    container.style.setProperty('--page-height', `${height / PixelsPerInch.PDF_TO_CSS_UNITS}px`);
    if (fittingScale > 0) viewer.currentScale = fittingScale * zoom;
  };

  /** Keeps still the point under the fingers, or else the middle. */
  const by = (factor: number, point?: number[]): void => {
    const sheet = container.querySelector('.page');
    if (!sheet) return;
    const frame = container.getBoundingClientRect();
    const [x = frame.left + frame.width / 2, y = frame.top + frame.height / 2] = point ?? [];
    const before = sheet.getBoundingClientRect();
    zoom = clamp(zoom * factor, 1, MOST_ZOOM);
    if (zoom === 1) viewer.currentScale = fittingScale;
    else {
      const scaleFactor = (fittingScale * zoom) / viewer.currentScale;
      viewer.updateScale({ scaleFactor, drawingDelay: REDRAW_DELAY_MS });
    }
    // The `origin` of pdf.js takes no account of a page that is centred.
    const after = sheet.getBoundingClientRect();
    const growth = after.width / before.width;
    container.scrollBy(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
  };

  const touches = new TouchManager({
    container,
    signal,
    onPinching: (point: number[], from: number, to: number) => by(to / from, point),
    onPanning: (dx: number, dy: number) => viewer.panBy(dx, dy),
  });
  signal.addEventListener('abort', () => touches.destroy());

  const onWheel = (event: WheelEvent): void => {
    // A pinch on a trackpad arrives like this too.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    by(Math.exp(clamp(-event.deltaY, -25, 25) / 100), [event.clientX, event.clientY]);
  };
  const onDoubleTap = ({ clientX, clientY }: MouseEvent): void =>
    by(zoom > 1 ? 0 : DOUBLE_TAP_ZOOM, [clientX, clientY]);
  container.addEventListener('wheel', onWheel, { passive: false, signal });
  container.addEventListener('dblclick', onDoubleTap, { signal });

  return { by, fit };
}
