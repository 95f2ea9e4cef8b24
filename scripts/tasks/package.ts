import { deepStrictEqual } from 'node:assert';
import { manifestOf, serverDependencies } from './dependencies.ts';
import { buildApp } from './prepare.ts';

/**
 * To build a git dependency npm runs itself in a temporary clone. Under --global that run links the clone
 * in place of the package and then deletes it, so npm reports success and leaves no command.
 */
export function refuseGlobalGitInstall(): void {
  const {
    _PACOTE_NO_PREPARE_: inClone,
    npm_config_global: global,
    npm_config_install_links: copies,
  } = process.env;
  if (!inClone || global !== 'true' || copies === 'true') return;
  console.error('npm cannot build a package from git while it installs with --global. Use two steps:');
  console.error('  npm pack GIT_URL\n  npm install --global ./pilotlight-*.tgz');
  process.exit(1);
}

/** The package is what `npm start` builds, in the same places: see `files` in package.json. */
export function buildPackage(): void {
  const stale = 'The dependencies in package.json are out of date. Run `npm run copy-dependencies`.';
  deepStrictEqual(manifestOf('.').dependencies, serverDependencies(), stale);
  buildApp();
}
