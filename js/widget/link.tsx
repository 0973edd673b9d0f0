/** What a pupils' link opens: the assignment after the `#`. See `classroom/links.py`. */

import type { RenderProps } from "@anywidget/types";
import { render } from "preact";
import { mountAssignment } from "../assignment/assignment";
import type { AssignmentScreen } from "../assignment/screen";
import { Button } from "../ui/buttons";
import { h } from "../ui/dom";
import { Icon } from "../ui/icons";
import { widget } from "./widget";

const NOT_OPENED = "This did not open. Check that you have the whole link from your teacher.";

function Waiting({ failed }: { failed: boolean }) {
  return (
    <>
      <span class="sl-title">
        <Icon name="gem" />
        Spell Lode
      </span>
      <div class="sl-stack">
        {failed ? <p role="alert">{NOT_OPENED}</p> : "Your words are on their way…"}
        {failed && (
          <Button act={() => location.reload()} kind="primary">
            Try again
          </Button>
        )}
      </div>
    </>
  );
}

/** Only Python can read the code, so there is nothing to draw until it has started. */
const assignment = widget<AssignmentScreen>((root, client) => {
  const waiting = h("div", "sl-layout sl-waiting", { "data-game": "lode" });
  render(<Waiting failed={false} />, waiting);
  root.append(waiting);
  const display = mountAssignment(root, client);
  queueMicrotask(async () => {
    if (!(await client.query("sync")).ok) render(<Waiting failed />, waiting);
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
