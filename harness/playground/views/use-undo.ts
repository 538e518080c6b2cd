import { recall, remember } from "./storage";

const mostChanges = 500;

/**
 * Undoes the changes to a state, which is text. The list of them outlives a reload and a visit to
 * another mode. Back and Forward can move the state too, so it is looked up in that list.
 */
export function useUndo(key: string, state: string) {
  const all = recall<[before: string, after: string][]>("sessionStorage", key) ?? [];
  const changes = all.slice(0, all.findLastIndex(([, after]) => after === state) + 1);
  return {
    previous: changes.at(-1)?.[0],
    did(next: string) {
      if (next !== state)
        remember("sessionStorage", key, [...changes, [state, next]].slice(-mostChanges));
    },
    undid: () => remember("sessionStorage", key, changes.slice(0, -1)),
  };
}
