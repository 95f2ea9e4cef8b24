import { useLocation, useSearchParams } from 'react-router';
import { usePanel } from '../../../ui/navigation.ts';

const PARAMETER = 'list';

/** Which list is open under the strip. However many are looked at in turn, one Back closes them. */
export function useOpenList(): { open: string | null; toggle: (list: string) => void } {
  const panel = usePanel(PARAMETER);
  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  return {
    open: panel.value,
    toggle(list) {
      if (panel.value === list) panel.close();
      else if (panel.value === null) panel.open(list);
      else {
        const next = { ...Object.fromEntries(params), [PARAMETER]: list };
        setParams(next, { replace: true, state, preventScrollReset: true });
      }
    },
  };
}
