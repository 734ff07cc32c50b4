/** Gives the test an empty `localStorage`. */
export function useNewDevice() {
  const value = Object.create({
    getItem: (key) => value[key] ?? null,
    setItem: (key, text) => Reflect.set(value, key, text),
    removeItem: (key) => delete value[key],
  });
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}
