// Makes a fresh clone ready. Plain JavaScript, because it runs before anything is installed.
// All it prints goes to standard error, so that `titlo` alone writes to standard output.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`This failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(status ?? 1);
}

/** When a file, or anything in a folder, last changed; 0 if it is missing. */
function changed(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  const within = stats?.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...within.map((name) => changed(join(path, name))));
}

/** Runs `make` unless it has succeeded since the sources last changed. */
function ensure(stamp, sources, make) {
  if (changed(stamp) >= Math.max(...sources.map(changed))) return;
  make();
  writeFileSync(join(root, stamp), '');
}

export function ensureInstalled() {
  // npm writes this file at the end of an install, just after the lock file.
  if (changed('node_modules/.package-lock.json') + 5000 >= changed('package-lock.json')) return;
  console.error('Installing the packages that Titlo needs…');
  const verb = existsSync(join(root, 'node_modules')) ? 'install' : 'ci';
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
  run(...npm, verb, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}

const vite = (...args) => run(process.execPath, 'node_modules/vite/bin/vite.js', ...args, '--logLevel=warn');

export function ensureApp() {
  const sources = [
    'src',
    'public',
    'docs',
    'README.md',
    'scripts',
    'index.html',
    'vite.config.ts',
    'package-lock.json',
  ];
  ensure('dist/app/.built', sources, () => {
    console.error('Building the app…');
    vite('build');
  });
}

export function ensureCommand() {
  const sources = ['src', 'vite.cli.config.ts', 'package.json', 'package-lock.json'];
  ensure('dist/cli/.built', sources, () => vite('build', '--config=vite.cli.config.ts'));
}
