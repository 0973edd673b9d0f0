import { mountLessons } from "../lesson/mount";
import type { LessonLook } from "../lesson/school";
import { LodeSurface } from "../lode/surface";
import { SpellosionSurface } from "../spellosion/surface";
import { connect } from "../transports/connect";
import { widget } from "../widget";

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
