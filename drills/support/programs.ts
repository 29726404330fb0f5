import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A program that can be stopped and started again. It gets `PATH` and `env`, and nothing else of the environment. */
export function program(file, args, { env, cwd, isReady }) {
  let running: { child; exit } | undefined;
  const self = {
    output: '',
    pid: () => running.child.pid,
    async start() {
      const child = spawn(file, args.map(String), { cwd, env: { PATH: process.env.PATH, ...env } });
      await once(child, 'spawn');
      running = { child, exit: once(child, 'exit') };
      self.output = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (self.output += chunk));
      while (!(await isReady(self.output))) {
        if (child.exitCode !== null || child.signalCode) throw new Error(`${file} ended:\n${self.output}`);
        await setTimeout(250);
      }
    },
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      running?.child.kill(signal);
      return (await running?.exit)?.[0];
    },
  };
  return self;
}
