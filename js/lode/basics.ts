import type { GameBasics } from "../game/view";
import type { LodeFrame } from "../protocol";
import { LodeView } from "./view";

export default {
  name: "lode",
  title: "Spell Lode",
  icon: "gem",
  view: (actions) => new LodeView(actions),
} satisfies GameBasics<LodeFrame>;
