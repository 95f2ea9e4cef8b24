import classes from './glance.module.css';

// An old phone takes seconds to start React and open IndexedDB. Meanwhile this draws today's jobs from a few lines
// that the app keeps ready. It must import no library.

export const GLANCE_KEY = 'pilotlight.private.glance';

export interface GlanceDay {
  /** By the device's clock, so that no time zone need be loaded to find today. */
  startsAt: number;
  endsAt: number;
  title: string;
  jobs: { path: string; lines: [when: string, name: string, address: string, work: string] }[];
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let shown: HTMLElement | undefined;

export function showGlance(): void {
  if (location.pathname + location.search !== '/') return;
  const days = JSON.parse(localStorage.getItem(GLANCE_KEY) ?? '[]') as GlanceDay[];
  const today = days.find(({ startsAt, endsAt }) => startsAt <= Date.now() && Date.now() < endsAt);
  if (!today?.jobs.length) return;
  const cards = today.jobs.map(({ path, lines }) =>
    element('a', { href: path }, ...lines.map((line) => element('p', {}, line))),
  );
  shown = element(
    'div',
    { className: classes.glance },
    element('header', {}, element('b', {}, 'Pilotlight'), 'Opening…'),
    element(
      'div',
      {},
      element('h1', {}, 'My jobs'),
      element('p', {}, today.title),
      element('h2', {}, 'Today'),
      ...cards,
    ),
  );
  document.body.append(shown);
}

/** Takes the app's place in a browser that is too old to run it. */
export function showTooOld(): void {
  const advice = [
    'Pilotlight needs iOS 16.4 or later on an iPhone or iPad. Elsewhere it needs Chrome 111, Firefox 119 or Safari 16.4.',
    'Update the phone or its browser, then open Pilotlight again. An iPhone 7 or older cannot be updated far enough.',
  ];
  const words = [
    element('h1', {}, 'This browser is too old'),
    ...advice.map((line) => element('p', {}, line)),
  ];
  document.body.append(
    element(
      'div',
      { className: classes.glance },
      element('header', {}, element('b', {}, 'Pilotlight')),
      element('div', { className: classes.notice }, ...words),
    ),
  );
}

export function hideGlance(): void {
  shown?.remove();
}
