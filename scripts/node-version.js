// Plain JavaScript with no dependencies, because it runs on whichever Node the machine has.

/**
 * On Node 20 the database driver crashes without a word. Before 24.16, and early in 25, TextDecoder can read
 * Windows-1252 as Latin-1, which turns ’ and € into control characters.
 */
export const OLDEST_NODE = '24.16.0';
const OLDEST_OF_25 = '25.6.0';

/** @param {string} version Such as 24.16.0. @returns {boolean} */
export function isSupported(version) {
  const oldest = version.startsWith('25.') ? OLDEST_OF_25 : OLDEST_NODE;
  return version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

export const WRONG_NODE =
  `Pilotlight needs Node ${OLDEST_NODE} or a later 24, and this is Node ${process.versions.node}.\n` +
  'Install the latest Node 24 from https://nodejs.org, then run this again.';
