// One address in front of several servers, on loopback.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { LOOPBACK } from '../../support/ports.mjs';

/** Gives each connection to the next of the servers that are running, and holds all data for `delay` milliseconds each way. */
export async function startBalancer(servers, { delay = 0 } = {}) {
  const sockets = new Set();
  const balancer = { /** The server of each connection so far. */ choices: [], bytesFromClients: 0 };

  function forward(from, to) {
    sockets.add(from);
    from.on('data', (data) => setTimeout(() => to.write(data), delay));
    from.on('close', () => setTimeout(() => to.end(), delay));
    from.on('error', () => {});
  }

  const listener = createServer({ noDelay: true }, (client) => {
    const running = servers.filter(({ ending }) => !ending);
    const server = running[balancer.choices.length % running.length];
    if (!server) return client.destroy();
    balancer.choices.push(server);
    const onward = connect({ host: LOOPBACK, port: new URL(server.address).port, noDelay: true });
    client.on('data', ({ length }) => (balancer.bytesFromClients += length));
    forward(client, onward);
    forward(onward, client);
  });
  await once(listener.listen(0, LOOPBACK), 'listening');
  return Object.assign(balancer, {
    address: `http://${LOOPBACK}:${listener.address().port}/`,
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}
