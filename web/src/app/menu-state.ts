import { useMediaQuery } from '@mantine/hooks';
import { usePreference } from '../data/remembered.ts';

export interface MenuState {
  /** The window has room for the menu beside the page. Otherwise it opens over the page. */
  fitsBeside: boolean;
  isFolded: boolean;
  toggle: () => void;
}

/** Known at the first draw, so that the page does not move when the menu's script arrives. */
export function useMenuState(): MenuState {
  const fitsBeside = useMediaQuery('(min-width: 1200px)', false, { getInitialValueInEffect: false });
  const [isFolded, setFolded] = usePreference('menu-folded', false);
  return { fitsBeside, isFolded, toggle: () => setFolded(!isFolded) };
}
