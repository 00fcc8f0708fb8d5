/**
 * Another object of the same class with the same fields, so that a class need only copy what it changes in place.
 * It cannot see `#private` members, which is why the engine's classes have `private` ones.
 */
export function shallowCopy<T extends object>(original: T): T {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original);
}
