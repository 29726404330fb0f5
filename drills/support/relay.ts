import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between Dealerhub and a server of the current test on loopback. `url` is that server's, by way of the relay. */
export async function startRelay(target) {
  const links = new Set();
  let isFrozen = false;
  const relay = createServer((near) => {
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    const link = { near, isFrozen };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on('error', () => {});
      from.on('data', (chunk) => link.isFrozen || to.write(chunk));
    }
    far.on('close', () => link.isFrozen || near.end());
    near.on('close', () => {
      links.delete(link);
      far.destroy();
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address();

  function stop() {
    relay.close();
    for (const { near } of links) near.destroy();
  }
  onTestFinished(stop);

  return {
    url: Object.assign(new URL(target), { port }).href,
    /** Refuses connections, and cuts those that it has. */
    stop,
    start: () => once(relay.listen(port, '127.0.0.1'), 'listening'),
    /** Accepts connections, and passes nothing on. */
    freeze() {
      isFrozen = true;
      for (const link of links) link.isFrozen = true;
    },
    /** New connections work again. The frozen ones never do, as after a failover. */
    thaw() {
      isFrozen = false;
    },
  };
}
