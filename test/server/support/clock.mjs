// Loaded into the server's process before its own code. The clock stands at whatever time the test last sent.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', (time) => {
    Date.now = () => time;
    process.send('set');
  });
  process.channel.unref();
}
