/** Links that open a game on a published page: `#daily`, or `#challenge=` with a game and a code. */

import type { GameClient } from "../game/screen";

/** A link to this page if it is published, or else to the site's `page`, if there is a site. */
export function linkTo(client: GameClient, page: string | null, fragment: string) {
  const address = client.files && /^https?:/.test(location.href) ? location.href : page;
  return address ? `${address.split("#")[0]}#${fragment}` : null;
}

/**
 * Follow a link to a game, now and whenever the address changes. `act` gets a challenge's code.
 * One board of the page answers. The link stays until it has, so a reload meanwhile loses nothing.
 */
export function onLink(
  game: string,
  signal: AbortSignal,
  act: (code?: string) => Promise<void>,
): void {
  const { dataset } = document.documentElement;
  const follow = async () => {
    const [, kind, name = game, code = ""] =
      /^#(daily(?![\w-])|challenge(?==))(?:=([a-z]+)-(.*))?/.exec(location.hash) ?? [];
    if (!kind || name !== game || dataset.slFollowing) return;
    dataset.slFollowing = game;
    // Some programs escape the line breaks that they have put into a link.
    await act(kind === "daily" ? undefined : code.replace(/%[\da-f]{2}/gi, ""));
    history.replaceState(null, "", location.href.split("#")[0]);
    delete dataset.slFollowing;
  };
  addEventListener("hashchange", follow, { signal });
  void follow();
}
