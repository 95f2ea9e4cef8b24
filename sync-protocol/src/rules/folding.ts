// Letters with a stroke or ligature, which Unicode does not split into a base and an accent.
const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' };

/** Text with its case and accents taken off, for comparing. An iPhone's curly apostrophe is made straight. */
export function foldText(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[łøđßæœı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Folds further, for search. Apostrophes mean nothing, nor do the odd spaces, dashes and marks in pasted text. */
export function foldForSearch(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text.toLowerCase().replace(/['`]/g, '');
  return foldText(text)
    .replace(/['`ʼ\p{Cf}]/gu, '')
    .replace(/[“”″]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^\S\n]/g, ' ');
}

/** A postcode, serial number or the like, without its spacing and punctuation. */
export function bareCode(folded: string): string {
  return folded.replace(/[\s()./-]/g, '');
}

export function bareCodeOf(typed: string): string {
  return bareCode(foldForSearch(typed));
}
