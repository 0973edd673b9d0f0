/** What a pupils' link opens: the assignment after the `#`. See `classroom/links.py`. */

import type { RenderProps } from "@anywidget/types";
import { mountAssignment } from "../assignment/assignment";
import type { AssignmentScreen } from "../assignment/screen";
import { button } from "../ui/buttons";
import { fill, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { widget } from "./widget";

const NOT_OPENED = "This did not open. Check that you have the whole link from your teacher.";

/** Only Python can read the code, so there is nothing to draw until it has started. */
const assignment = widget<AssignmentScreen>((root, client) => {
  const words = h("div", "sl-stack", {}, "Your words are on their way…");
  const title = h("span", "sl-title", {}, icon("gem"), "Spell Lode");
  const waiting = h("div", "sl-layout sl-waiting", { "data-game": "lode" }, title, words);
  root.append(waiting);
  const display = mountAssignment(root, client);
  queueMicrotask(async () => {
    if ((await client.query("sync")).ok) return;
    const retry = button("Try again", () => location.reload(), { kind: "primary" });
    fill(words, h("p", "", { role: "alert" }, NOT_OPENED), retry);
  });
  return {
    show(screen) {
      waiting.remove();
      display.show(screen);
    },
    status: (text) => display.status(text),
  };
});

export const linkWidget = {
  render(props: RenderProps) {
    // Some programs add a full stop or a bracket to a link, or escape its line breaks.
    const [, key = "", code] = /^#?(?:(\w+)-)?(.*)/.exec(location.hash) ?? [];
    const payload = props.model.get("_portable");
    payload.board += key;
    payload.snapshot.contents = { code: code?.replace(/%[\da-f]{2}|\W/gi, "") };
    addEventListener("hashchange", () => location.reload());
    return assignment.render(props);
  },
};
