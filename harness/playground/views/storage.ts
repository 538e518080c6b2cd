// What outlives a reload. A browser may refuse a page its storage; the page then forgets sooner.

type Store = "localStorage" | "sessionStorage";

const held = new Map<string, unknown>();

export function recall<Value>(store: Store, key: string): Value | undefined {
  try {
    if (!held.has(key)) held.set(key, JSON.parse(window[store][`nqueens-${key}`]));
  } catch {
    // nothing is stored
  }
  return held.get(key) as Value | undefined;
}

export function remember(store: Store, key: string, value: unknown) {
  held.set(key, value);
  try {
    window[store].setItem(`nqueens-${key}`, JSON.stringify(value));
  } catch {
    // it is still held until the reload
  }
}
