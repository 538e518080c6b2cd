import { Settings, type Store, type Texts } from "../model/settings";
import type { Solver } from "../model/solver";

export interface ModeProps {
  solvers: Solver[];
  texts: Texts;
  store: Store;
}

export const settingsOf = <Key extends string>(props: ModeProps, defaults: Record<Key, string>) =>
  new Settings(defaults, props.texts, props.store);
