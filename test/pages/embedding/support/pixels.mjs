/** Runs in the page. Gives the canvas's opaque colours as `rgb(…)`. */
export function coloursOf(canvas) {
  // Chromium warns when one canvas is read again and again.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255) colours.add(`rgb(${data[at]}, ${data[at + 1]}, ${data[at + 2]})`);
  }
  return [...colours];
}

export function pictureOf(canvas) {
  return canvas.evaluate((element) => element.toDataURL());
}

export function styleOf(locator, property) {
  return locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
}
