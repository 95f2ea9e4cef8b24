// Both are printed on every gas document, where a slip cannot be mended. A doubt never stops a save.

const unspaced = (typed: string): string => typed.replace(/\s/g, '');

export function doubtAboutRegistration(typed: string): string | false {
  if (/^\d{0,6}$/.test(unspaced(typed))) return false;
  const hint = doubtAboutCard(typed) ? '' : " Seven may be an engineer's ID card number.";
  return `A firm's registration number usually has up to six digits.${hint}`;
}

export function doubtAboutCard(typed: string): string | false {
  return !/^(?:\d{7})?$/.test(unspaced(typed)) && 'An ID card number usually has seven digits.';
}
