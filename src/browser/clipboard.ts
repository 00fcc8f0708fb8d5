import { windowOf } from './window.js';

/** Gives whether it worked. A page without HTTPS has no clipboard, and a frame may not be allowed to use it. */
export async function copyText(element: Element, text: string): Promise<boolean> {
  try {
    // The clipboard belongs to the window that has the focus, which in a frame is not the script's own.
    await windowOf(element).navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
