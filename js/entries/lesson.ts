import type { LessonLook } from "../lesson/context";
import { mountLessons } from "../lesson/mount";
import { LodeView } from "../lode/view";
import { SpellosionView } from "../spellosion/view";
import { connect } from "../transports/connect";
import { widget } from "../widget/widget";

// The games' own looks would bring their start screens and rules into every saved lesson.
const LOOKS: LessonLook[] = [
  { name: "lode", title: "Spell Lode", icon: "gem", view: (actions) => new LodeView(actions) },
  {
    name: "spellosion",
    title: "Spellosion",
    icon: "blast",
    view: (actions) => new SpellosionView(actions),
  },
];

export default widget((root, model, signal) => mountLessons(root, LOOKS, connect(model), signal));
