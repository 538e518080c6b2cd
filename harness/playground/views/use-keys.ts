import { useLayoutEffect } from "preact/hooks";

/** A presenter's remote sends these, and they step wherever the focus is. */
export const isRemoteKey = (key: string) => key === "PageUp" || key === "PageDown";

/** True if the focused control has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog[open]")) return true;
  if (target.matches("input:not([type=range]), select")) return !isRemoteKey(key);
  return key === " " && target.matches("button");
}

/** A button that kept the focus after a click would take the next Space for itself. */
export function releaseClickedButtons() {
  const release = ({ target, detail }: MouseEvent) => {
    const byPointer = detail > 0;
    if (byPointer && target instanceof Element)
      target.closest<HTMLElement>("button:not(.square-buttons *)")?.blur();
  };
  addEventListener("click", release, { capture: true });
}

type Actions = Record<string, (event: KeyboardEvent) => void>;

/** Shortcuts for the whole page, by `KeyboardEvent.key`. */
export function useKeys(actions: Actions) {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = actions[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
