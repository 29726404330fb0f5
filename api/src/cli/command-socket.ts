import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Problem } from '../platform/problem.ts';
import type { Terminal } from './command.ts';

export interface Order {
  name: string;
  args: unknown;
}

type Reply = { print: string } | { progress: string } | { failed: string } | { done: true };

const SOCKET = 'commands.sock';

/** A socket's path may have only about 100 bytes, so a data folder is reached through a short link. */
async function atSocketPath<Result>(dataDir: string, use: (path: string) => Promise<Result>): Promise<Result> {
  if (process.platform === 'win32') {
    return use(`\\\\.\\pipe\\dealerhub-${createHash('sha256').update(dataDir).digest('hex')}`);
  }
  const folder = await mkdtemp(join(tmpdir(), 'dealerhub-'));
  try {
    await symlink(dataDir, join(folder, 'data'));
    return await use(join(folder, 'data', SOCKET));
  } finally {
    await rm(folder, { recursive: true });
  }
}

type CarryOut = (order: Order, terminal: Terminal) => Promise<void>;

async function answer(socket: Socket, line: string, carryOut: CarryOut): Promise<void> {
  const send = (reply: Reply): void => void socket.write(`${JSON.stringify(reply)}\n`);
  try {
    await carryOut(JSON.parse(line), { print: (print) => send({ print }), progress: (progress) => send({ progress }) });
    send({ done: true });
  } catch (error) {
    send({ failed: (error as Error).message });
  }
  socket.end();
}

/** Takes over the work of commands while this process holds the embedded database. Returns how to stop. */
export async function acceptCommands(dataDir: string, carryOut: CarryOut): Promise<() => Promise<void>> {
  const running = new Set<Promise<void>>();
  const server = createServer((socket) => {
    // A command that was interrupted stops listening; its work goes on.
    createInterface(socket)
      .on('error', () => socket.destroy())
      .once('line', (line) => {
        const work = answer(socket, line, carryOut).finally(() => running.delete(work));
        running.add(work);
      });
  });
  const file = join(dataDir, SOCKET);
  await rm(file, { force: true });
  await atSocketPath(dataDir, (path) => once(server.listen(path), 'listening'));
  if (process.platform !== 'win32') await chmod(file, 0o600);

  return async () => {
    server.close();
    await rm(file, { force: true });
    await Promise.all(running);
  };
}

/** The server that holds this data folder, if one runs. */
export function reachServer(dataDir: string): Promise<Socket | undefined> {
  return atSocketPath(dataDir, (path) => {
    const socket = connect(path);
    return once(socket, 'connect').then(
      () => socket,
      () => undefined,
    );
  });
}

export async function handOver(server: Socket, order: Order, terminal: Terminal): Promise<void> {
  server.write(`${JSON.stringify(order)}\n`);
  for await (const line of createInterface(server)) {
    const reply: Reply = JSON.parse(line);
    if ('done' in reply) return;
    if ('failed' in reply) throw new Problem(422, 'command_failed', reply.failed);
    if ('print' in reply) terminal.print(reply.print);
    else terminal.progress(reply.progress);
  }
  throw new Problem(503, 'server_stopped', 'The server stopped before the command was done. Please run it again.');
}
