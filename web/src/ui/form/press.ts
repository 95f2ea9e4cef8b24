let waiting: (() => void)[] | null = null;

function release(): void {
  const steps = waiting ?? [];
  waiting = null;
  for (const step of steps) step();
}

// A tap sends these too. A select's list and a right click's menu keep the release to themselves.
addEventListener(
  'mousedown',
  ({ button, target }) => {
    release();
    if (button === 0 && !(target instanceof HTMLSelectElement)) waiting = [];
  },
  true,
);
for (const name of ['mouseup', 'dragend']) addEventListener(name, release, true);

/**
 * For what follows leaving a field. A message shown between a press and its release moves the button from under
 * the pointer, and the click is lost. So the step waits for the release, which still comes before the click.
 */
export function afterPress(step: () => void): void {
  if (waiting) waiting.push(step);
  else step();
}
