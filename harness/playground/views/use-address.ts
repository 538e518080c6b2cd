// The page's state, kept in step with the URL both ways.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Address, readAddress, writeAddress } from "../model/address";
import type { Entry } from "../model/settings";
import { recall, remember } from "./storage";

// Safari refuses a page that rewrites its URL more than 100 times in 30 seconds.
const pause = 350;
let timer = 0;
let unwritten: string | undefined;

function flush() {
  clearTimeout(timer);
  timer = 0;
  if (unwritten === undefined) return;
  history.replaceState(null, "", unwritten);
  unwritten = undefined;
  timer = setTimeout(flush, pause);
}

function write(hash: string, entry: Entry) {
  if (entry === "same") {
    unwritten = hash;
    if (!timer) flush();
    return;
  }
  flush(); // Back leads to the very step that was left
  if (hash !== location.hash) history.pushState(null, "", hash);
}

/** Where a mode was left, as a link. */
export const lastAddressOf = (mode: string) =>
  recall<string>("sessionStorage", `mode-${mode}`) ?? `#${mode}`;

function arrive(address: Address) {
  remember("sessionStorage", `mode-${address.mode}`, writeAddress(address));
  return address;
}

export function useAddress() {
  const [address, setAddress] = useState(() => arrive(readAddress(location.hash)));
  useLayoutEffect(() => {
    // Unlike hashchange, popstate comes at once, before a pending write can undo the navigation.
    addEventListener("popstate", () => {
      unwritten = undefined;
      setAddress(arrive(readAddress(location.hash)));
    });
  }, []);
  const go = (next: Address, entry: Entry) => {
    setAddress(arrive(next));
    write(writeAddress(next), entry);
  };
  return [address, go] as const;
}
