export function connectedPads(view: Window): Gamepad[] {
  try {
    return [...view.navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    // The page's policy forbids gamepads.
    return [];
  }
}
