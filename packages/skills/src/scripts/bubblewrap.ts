import { isAbsolute } from 'node:path';
import { checkOptions, FLAG, LIST } from '../check-options.ts';
import { runProcess, type ScriptRunner } from './script-runner.ts';

export interface BubblewrapOptions {
  /** Whether a script may use the network. Default false. */
  network?: boolean;
  /** Further paths that the script may read, such as a Python environment. Default none. */
  readable?: string[];
}

const SYSTEM_PATHS = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib64',
  '/etc/alternatives',
  '/etc/ld.so.cache',
  '/etc/localtime',
  '/etc/ssl/certs',
];
const NETWORK_PATHS = ['/etc/resolv.conf', '/etc/hosts', '/etc/nsswitch.conf'];

/**
 * Confines scripts with bubblewrap (`bwrap`, Linux): they read the system's programs and their skill, and write only
 * their working and output folders. Where it is missing the script fails; it never runs unconfined instead.
 *
 * @example
 * const skills = await loadSkills({ paths: ['./skills'], scripts: { runner: bubblewrap() } });
 */
export function bubblewrap(options: BubblewrapOptions = {}): ScriptRunner {
  checkOptions(options, { network: FLAG, readable: LIST });
  const { network = false, readable = [] } = options;
  return {
    confined: true,
    run(job) {
      const readOnly = [
        ...SYSTEM_PATHS,
        ...(network ? NETWORK_PATHS : []),
        ...readable,
        ...[job.command].filter(isAbsolute),
        job.skillFolder,
      ];
      const args = [
        [
          '--unshare-all',
          '--die-with-parent',
          '--new-session',
          '--cap-drop',
          'ALL',
          ...(network ? ['--share-net'] : []),
        ],
        ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
        readOnly.flatMap((path) => ['--ro-bind-try', path, path]),
        [job.cwd, job.outputFolder].flatMap((path) => ['--bind', path, path]),
        ['--chdir', job.cwd, '--', job.command, ...job.args],
      ];
      return runProcess({ ...job, command: 'bwrap', args: args.flat() });
    },
  };
}
