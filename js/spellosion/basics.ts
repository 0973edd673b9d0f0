import type { GameBasics } from "../game/view";
import type { SpellosionFrame } from "../protocol";
import { SpellosionView } from "./view";

export default {
  name: "spellosion",
  title: "Spellosion",
  icon: "blast",
  view: (actions) => new SpellosionView(actions),
} satisfies GameBasics<SpellosionFrame>;
