/** A flame on a 48 by 48 canvas, as SVG path data. */
export const FLAME_PATH =
  'M24 6c1 8 12 13 12 24a12 12 0 0 1-24 0c0-5 2-8 5-11 0 3 1 5 3 5 2-5 0-11 4-18zm0 22c-2 3-5 5-5 8a5 5 0 0 0 10 0c0-3-3-5-5-8z';
