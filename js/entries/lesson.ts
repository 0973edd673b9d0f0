import type { LessonLook } from "../lesson/context";
import { mountLessons } from "../lesson/mount";
import { LodeSurface } from "../lode/view";
import { SpellosionSurface } from "../spellosion/view";
import { connect } from "../transports/connect";
import { widget } from "../widget/widget";

// The games' own looks would bring their start screens and rules into every saved lesson.
const LOOKS: LessonLook[] = [
  { name: "lode", title: "Spell Lode", icon: "gem", surface: (hands) => new LodeSurface(hands) },
  {
    name: "spellosion",
    title: "Spellosion",
    icon: "blast",
    surface: (hands) => new SpellosionSurface(hands),
  },
];

export default widget((root, model, signal) => mountLessons(root, LOOKS, connect(model), signal));
