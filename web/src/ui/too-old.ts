import classes from './too-old.module.css';

/** Takes the app's place in a browser that is too old to run it, so it must import no library. */
export function showTooOld(): void {
  const notice = Object.assign(document.createElement('main'), { className: classes.notice });
  const add = (tag: string, textContent: string): void =>
    notice.append(Object.assign(document.createElement(tag), { textContent }));
  add('h1', 'This browser is too old');
  add(
    'p',
    'Pilotlight needs iOS 16.4 or later on an iPhone or iPad. Elsewhere it needs Chrome 111, Firefox 119 or Safari 16.4.',
  );
  add(
    'p',
    'Update the phone or its browser, then open Pilotlight again. An iPhone 7 or older cannot be updated far enough.',
  );
  document.body.append(notice);
}
