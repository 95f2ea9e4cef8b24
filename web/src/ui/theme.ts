import { createTheme } from '@mantine/core';
import type { CSSVariablesResolver } from '@mantine/core';
import type { MouseEvent } from 'react';

/** The second half of a double click lands on the overlay that the first half opened, and would close it. */
const OVERLAY = {
  defaultProps: { onClickCapture: (event: MouseEvent) => event.detail > 1 && event.stopPropagation() },
};

const FONT = '"Inter Variable", system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

export const theme = createTheme({
  // The blue of a clean flame.
  primaryColor: 'pilot',
  primaryShade: { light: 7, dark: 7 },
  colors: {
    pilot: [
      '#edf4ff',
      '#d9e7ff',
      '#b3cfff',
      '#8ab5ff',
      '#649cfb',
      '#4385f2',
      '#2a72e5',
      '#1864d6',
      '#1252b3',
      '#0e418f',
    ],
    dark: [
      '#e4e9f1',
      '#c0c9d6',
      '#a3aebf',
      '#6f7c91',
      '#3a4559',
      '#2b3547',
      '#1f2837',
      '#171f2c',
      '#111823',
      '#0b111a',
    ],
    gray: [
      '#f5f7fa',
      '#eef1f6',
      '#e3e8ef',
      '#d7dde7',
      '#c3cbd8',
      '#9aa5b6',
      '#5c687b',
      '#475264',
      '#303a4a',
      '#1a2230',
    ],
    red: [
      '#fff1f1',
      '#ffe0e0',
      '#ffc2c2',
      '#ff9e9e',
      '#ff8080',
      '#f25555',
      '#d92d2d',
      '#c22121',
      '#a81a1a',
      '#8c1515',
    ],
    green: [
      '#ecfbf1',
      '#d5f5e0',
      '#aeeac3',
      '#7fdba1',
      '#52c97f',
      '#2fb362',
      '#1e9650',
      '#167a41',
      '#126636',
      '#0e522b',
    ],
    orange: [
      '#fff6e8',
      '#ffe9c7',
      '#ffd699',
      '#ffc266',
      '#ffad33',
      '#f59506',
      '#cc7400',
      '#a35700',
      '#874700',
      '#6e3900',
    ],
  },
  black: '#1a2230',
  fontFamily: FONT,
  headings: {
    fontFamily: FONT,
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.625rem', lineHeight: '1.25' },
      h2: { fontSize: '1.125rem', lineHeight: '1.35' },
      h3: { fontSize: '1rem', lineHeight: '1.4' },
    },
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', radius: 'sm' } },
    Anchor: { defaultProps: { underline: 'hover' } },
    Modal: { defaultProps: { centered: true, closeButtonProps: { 'aria-label': 'Close dialog' } } },
    ModalOverlay: OVERLAY,
    DrawerOverlay: OVERLAY,
    // As a header element it would be a second banner.
    ModalHeader: { defaultProps: { component: 'div' } },
    DrawerHeader: { defaultProps: { component: 'div' } },
    Drawer: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
  },
});

/** Tints that sit on a dark card. Mantine's are darker than the card itself, and look like holes in it. */
const DARK_TINTS = Object.fromEntries(
  ['pilot', 'green', 'orange', 'red', 'gray'].flatMap((colour) => {
    const tint = (percent: number): string =>
      `color-mix(in srgb, var(--mantine-color-${colour}-5) ${percent}%, var(--mantine-color-dark-7))`;
    return [
      [`--mantine-color-${colour}-light`, tint(20)],
      [`--mantine-color-${colour}-light-hover`, tint(28)],
      [`--mantine-color-${colour}-light-color`, `var(--mantine-color-${colour}-2)`],
    ];
  }),
);

/** Mantine's own quiet text is too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--page': 'var(--mantine-color-gray-0)',
    '--line': 'var(--mantine-color-gray-2)',
    '--strong-line': 'var(--mantine-color-gray-4)',
    '--block': 'var(--mantine-color-gray-2)',
    '--quiet-text': 'var(--mantine-color-gray-7)',
    '--caution': 'var(--mantine-color-orange-8)',
    '--mantine-color-placeholder': 'var(--mantine-color-gray-6)',
    '--mantine-color-error': 'var(--mantine-color-red-7)',
  },
  dark: {
    ...DARK_TINTS,
    '--page': 'var(--mantine-color-dark-8)',
    '--line': 'var(--mantine-color-dark-5)',
    '--strong-line': 'var(--mantine-color-dark-4)',
    '--block': 'var(--mantine-color-dark-5)',
    '--quiet-text': 'var(--mantine-color-dark-1)',
    '--caution': 'var(--mantine-color-orange-3)',
    '--mantine-color-placeholder': 'var(--mantine-color-dark-2)',
    '--mantine-color-error': 'var(--mantine-color-red-4)',
    '--mantine-color-anchor': 'var(--mantine-color-pilot-3)',
  },
});
