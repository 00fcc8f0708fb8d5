export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. They carry their own time stamps, so a busy machine cannot turn a flick into a drag. */
export async function fingersOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const touching = new Map();
  let timestamp = 0;

  function send(type, touchPoints, ms) {
    timestamp += ms / 1000;
    return cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }

  function down(point, id = 0) {
    if (touching.size === 0) timestamp = Math.max(timestamp, Date.now() / 1000);
    touching.set(id, { ...point, id });
    return send('touchStart', [...touching.values()], 10);
  }

  function up(id = 0) {
    const point = touching.get(id);
    touching.delete(id);
    return send('touchEnd', [point], 10);
  }

  async function move({ right = 0, down = 0, ms = 1200 }) {
    const steps = 6;
    for (let step = 0; step < steps; step++) {
      const { x, y, id } = touching.get(0);
      touching.set(id, { x: x + right / steps, y: y + down / steps, id });
      await send('touchMove', [...touching.values()], ms / steps);
    }
  }

  return {
    down,
    up,
    move,
    cancel() {
      touching.clear();
      return send('touchCancel', [], 10);
    },
    async tap(locator, id = 0) {
      const point = await centreOf(locator);
      // Sent together, so that a busy machine cannot make a long press of it.
      await Promise.all([down(point, id), up(id)]);
    },
    async drag(locator, way) {
      await down(await centreOf(locator));
      await move(way);
      await up();
    },
  };
}
