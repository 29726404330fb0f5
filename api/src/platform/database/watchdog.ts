import type { Socket } from 'node:net';
import pg from 'pg';

const LOOK_EVERY_MS = 5000;

interface Watched {
  socket: Socket;
  /** The server's process. A pooler in between makes up the one that the driver knows. */
  pid: number;
  /** How much had arrived at the last look, if a statement was waiting then. */
  bytesRead?: number;
}

/** The server's processes that work on a statement or wait for a lock. Asks over a connection of its own. */
async function busyProcesses(settings: pg.ClientConfig): Promise<number[]> {
  const client = new pg.Client({ ...settings, query_timeout: settings.connectionTimeoutMillis }).on('error', () => {});
  try {
    await client.connect();
    const busy = await client.query(`select pid from pg_stat_activity where wait_event_type is distinct from 'Client'`);
    return busy.rows.map(({ pid }) => pid);
  } finally {
    void client.end();
  }
}

/**
 * Cuts the connections whose answer will never come. A time limit could not tell them from a long migration or a wait
 * for a lock, so the server is asked whether it still works on a statement that has been silent for a while.
 */
export class Watchdog {
  readonly #watched = new Map<pg.Client, Watched>();
  readonly #timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();

  constructor(private readonly settings: pg.ClientConfig) {}

  async watch(client: pg.Client): Promise<void> {
    const watched: Watched = { socket: client.connection.stream as Socket, pid: 0 };
    this.#watched.set(client, watched);
    client.once('end', () => this.#watched.delete(client));
    watched.pid = (await client.query('select pg_backend_pid() as pid')).rows[0].pid;
  }

  async #look(): Promise<void> {
    const silent: Watched[] = [];
    for (const [client, watched] of this.#watched) {
      const isWaiting = !Object(client).readyForQuery;
      if (isWaiting && watched.bytesRead === watched.socket.bytesRead) silent.push({ ...watched });
      watched.bytesRead = isWaiting ? watched.socket.bytesRead : undefined;
    }
    if (silent.length === 0) return;

    // A server that refuses one more connection is alive.
    const busy = await busyProcesses(this.settings).catch((error) =>
      error instanceof pg.DatabaseError ? silent.map(({ pid }) => pid) : [],
    );
    for (const { socket, pid, bytesRead } of silent) {
      if (socket.bytesRead === bytesRead && !busy.includes(pid)) socket.destroy(new Error('The database went silent'));
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }
}
