import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../platform/package-files.ts';

const BIN = packagePath('bin/dealerhub.js');

/** Runs the built command to its end, with no environment but the given one. */
export const dealerhub = (args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

/** Starts the built server, or a worker, on a free port, for the current test at most. */
export async function startServer(env, flags = [], bin = BIN, command = 'serve') {
  const child = spawn(process.execPath, [bin, command, '--port', '0', ...flags], { env });
  const exit = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await exit)[0];
  }
  onTestFinished(() => stop());

  await expect.poll(() => output, { timeout: 150_000 }).toMatch(/(running|watched) at http/);
  const url = new URL(/(?:running|watched) at (\S+)/.exec(output)[1]).origin;
  return { url, pid: child.pid, stop, output: () => output, get: async (path) => (await fetch(url + path)).json() };
}
