const MOST_BYTES = 120;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** One part of a path that Windows, macOS and Linux all accept, as near to `text` as can be. */
export function safeName(text: string, otherwise = 'file'): string {
  const cleaned = text
    .normalize('NFC')
    .replace(/[<>:"/\\|?*\p{C}\s]+/gu, ' ')
    .replace(/^[ .-]+|[ .]+$/g, '');
  const [, stem = '', extension = ''] = /^(.*?)(\.\w{1,8})?$/.exec(cleaned) ?? [];
  const letters = Array.from(stem).slice(0, MOST_BYTES);
  while (Buffer.byteLength(letters.join('')) > MOST_BYTES) letters.pop();
  const name = (letters.join('').replace(/[ .]+$/, '') || otherwise) + extension;
  return RESERVED_ON_WINDOWS.test(name) ? `_${name}` : name;
}
