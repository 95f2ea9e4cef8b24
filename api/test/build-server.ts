// Run once before the unit and browser tests, whose commands and worker threads start from the bundle.
export { buildServer as default } from '../../scripts/tasks/prepare.ts';
