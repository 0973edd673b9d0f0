/** Icons, drawn inline on a 24-unit square because emoji differ from machine to machine. */

import { svg } from "./dom";

const OUTLINED = {
  back: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v4M16 3v4",
  check: "M4 13l5 5L20 6",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  cross: "M6 6l12 12M18 6L6 18",
  download: "M12 3v12M7 11l5 5 5-5M4 20h16",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  help: "M8 8a4 4 0 116 3.5q-2 1-2 3.5M12 20v.1",
  hint: "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 3",
  left: "M15 5l-7 7 7 7",
  mute: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  note: "M4 20l1-5L16 4l4 4L9 19z",
  odds: "M19 5L5 19M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
  pick: "M4 20L17 7M8 4q11 1 12 12",
  plus: "M12 5v14M5 12h14",
  right: "M9 5l7 7-7 7",
  screen: "M3 4h18v12H3zM12 16v4M8 21h8",
  search: "M10 4a6 6 0 100 12 6 6 0 000-12M15 15l6 6",
  shrink: "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q5 6 0 12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-3",
};

const SOLID = {
  blast: "M12 1l2.5 6L21 4l-2.5 6.5L23 14l-6 1.5L17 22l-5-4-5 4.5v-7L1 14l4.5-3.5L3 4l6.5 3z",
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  flag: "M6 2h2.2v1L20 8l-11.8 5v7H12v2H3v-2h3z",
  gem: "M7 3h10l5 6H2zM2.5 10.5h19L12 22z",
  heart: "M12 21.5C-5 10 5-2 12 6c7-8 17 4 0 15.5z",
  last: "M16 5h3v14h-3zM5 5v14l10-7z",
  mine: "M11 1h2v4.1l3.2 1.3L19 3.5 20.5 5l-2.9 2.8 1.3 3.2H23v2h-4.1l-1.3 3.2 2.9 2.8-1.5 1.5-2.8-2.9-3.2 1.3V23h-2v-4.1l-3.2-1.3L5 20.5 3.5 19l2.9-2.8L5.1 13H1v-2h4.1l1.3-3.2L3.5 5 5 3.5l2.8 2.9L11 5.1zM10 8a2 2 0 100 4 2 2 0 000-4",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  play: "M7 4v16l13-8z",
  star: "M12 2l3 6.8 7.3.7-5.5 4.9 1.6 7.2L12 17.8l-6.4 3.8 1.6-7.2L1.7 9.5 9 8.8z",
};

export type IconName = keyof typeof OUTLINED | keyof typeof SOLID;

export function icon(name: IconName): SVGElement {
  const style = name in SOLID ? "sl-solid" : "sl-outlined";
  const attributes = { class: `sl-icon ${style}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", { ...attributes, "data-icon": name }, svg("path", { d: PATHS[name] }));
}

export function Icon({ name }: { name: IconName }) {
  const style = name in SOLID ? "sl-solid" : "sl-outlined";
  return (
    <svg class={`sl-icon ${style}`} viewBox="0 0 24 24" aria-hidden="true" data-icon={name}>
      <path d={PATHS[name]} />
    </svg>
  );
}

const PATHS = { ...OUTLINED, ...SOLID };
