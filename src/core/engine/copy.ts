/**
 * Makes an object of the same class with the same fields. A class then only has to copy the fields that it mutates.
 * It cannot see `#private` members, which is why the engine's classes have `private` ones.
 */
export function shallowCopy<T extends object>(original: T): T {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original);
}
