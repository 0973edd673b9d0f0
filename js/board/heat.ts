/** The colours and figures of a heat map. `display/heat.py` has the same scale. */

// Each is darker than the last, so their order shows to the colour-blind and in black and white.
export const SHADES = [
  ...["#bdf7ee", "#a0dcf2", "#8bc1f0", "#7aa3e8", "#7f80db"],
  ...["#8056c2", "#8536a3", "#821a7a", "#6e0742"],
];
const FIRST_DARK = 5;

/** From the least heat to the most. Numbers that all lie between 0 and 1 are chances. */
export class Scale {
  readonly least: number;
  readonly most: number;

  constructor(values: number[]) {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    [this.least, this.most] = least >= 0 && most <= 1 ? [0, 1] : [least, most];
  }

  /** A value's shade, and ink that shows on it. Only the two ends get the outermost shades. */
  colours(value: number): [shade: string, ink: string] {
    const share = (value - this.least) / (this.most - this.least || 1);
    const shade = value === this.most ? SHADES.length - 1 : Math.ceil(share * (SHADES.length - 2));
    return [SHADES[shade] ?? "", shade < FIRST_DARK ? "#000" : "#fff"];
  }

  /** A value in a few characters. Only a certainty is ever 0% or 100%. */
  figure(value: number): string {
    if (this.least === 0 && this.most === 1) {
      const chance = value === 0 || value === 1 ? value : Math.min(Math.max(value, 0.01), 0.99);
      return `${rounded(chance * 100, { maximumFractionDigits: 0 })}%`;
    }
    const size = Math.abs(value);
    if (size && (size < 0.01 || size >= 10_000))
      return rounded(value, { notation: "scientific", maximumSignificantDigits: 2 }).toLowerCase();
    return rounded(value + 0, { maximumSignificantDigits: size >= 999.5 ? 4 : 3 });
  }
}

const formats = new Map<string, Intl.NumberFormat>();

/** A half goes to the even digit, as in Python. A format is slow to make, so each is kept. */
function rounded(value: number, digits: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(digits);
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en", { roundingMode: "halfEven", useGrouping: false, ...digits });
  formats.set(key, format);
  return format.format(value);
}
