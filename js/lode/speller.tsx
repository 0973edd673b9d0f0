/** The word in the making: tapped, dragged or typed, with what Python says that it is worth. */

import { render } from "preact";
import { type Cell, distance } from "../board/board";
import { counted } from "../core/english";
import type { GameActions } from "../game/view";
import type { PlayableWord, RefusedWord } from "../protocol";
import { Button } from "../ui/buttons";
import { focusOn, h, patch } from "../ui/dom";
import { Icon } from "../ui/icons";
import { Slot } from "../ui/slot";
import { setWord, wordBox } from "../ui/word-box";

type WordPreview = PlayableWord | RefusedWord;

export interface SpellerHost {
  letterAt(cell: Cell): string;
  tilesWith(letter: string): Cell[];
  /** The path has changed, or the other paths that spell the same word have. */
  onChange(): void;
  /** The word is played or cleared, so the board can have the focus back. */
  onDone(): void;
  /** A typed word was refused. Resolves to whether it has been played after all. */
  rescue(word: string, paths: Cell[][]): Promise<boolean>;
}

export class Speller {
  readonly element = h("div", "sl-speller");
  /** The tiles of the word so far. */
  path: Cell[] = [];
  /** Every path that spells a typed word, the chosen one among them. */
  paths: Cell[][] = [];

  readonly #box = wordBox("Your word", "Drag, tap or type a word", (event) => this.#key(event));
  #preview: WordPreview | undefined;
  #draft = "";
  #typed = false;
  #borrowedFocus = false;

  constructor(
    private readonly actions: GameActions,
    private readonly host: SpellerHost,
  ) {
    this.#box.addEventListener("input", (event) => {
      this.#type(this.#box.value);
      const gone = !this.#box.value && !(event as InputEvent).isComposing;
      if (gone && this.#borrowedFocus) host.onDone();
    });
    this.#box.addEventListener("pointerdown", () => (this.#borrowedFocus = false));
    this.#draw();
  }

  /** What Python has said of the word so far, if it has answered. */
  get verdict(): "valid" | "short" | "invalid" | undefined {
    const preview = this.#preview;
    return preview && (preview.valid ? "valid" : preview.code === "length" ? "short" : "invalid");
  }

  /** Whether Python has said that the word so far would be refused. */
  get unplayable(): boolean {
    return this.#preview?.valid === false;
  }

  /** Add a tile, or go back to it. In a typed word, a tile of another path chooses that path. */
  tap(cell: Cell): void {
    const other = this.paths.find((path) => path.includes(cell));
    const at = this.path.indexOf(cell);
    const [only, second] = this.path;
    if (at >= 0) this.follow(this.path.slice(0, cell === this.path.at(-1) ? at : at + 1));
    else if (other && this.#typed)
      this.#choose(this.paths.indexOf(other) - this.paths.indexOf(this.path));
    else if (only && !second && distance(only, cell) > 1) this.follow([cell]);
    else this.follow([...this.path, cell]);
  }

  /** Drag into a tile. Dragging back over the path takes tiles off it. */
  enter(cell: Cell): void {
    const last = this.path.at(-1);
    if (cell === this.path.at(-2)) this.stepBack();
    else if (last && !this.path.includes(cell) && distance(last, cell) === 1)
      this.follow([...this.path, cell]);
  }

  follow(path: Cell[]): void {
    this.#typed = false;
    this.path = path;
    this.paths = [];
    setWord(this.#box, path.map((cell) => this.host.letterAt(cell)).join(""));
    this.#ask(path.length > 0 ? `word ${path.join(" ")}` : "");
  }

  /** Letters typed on the board go on in the word box. With none, the box waits for them. */
  typeOn(letters: string): void {
    const [only, second] = this.path;
    if (only && !second && !this.#typed) {
      // After one tapped tile, a player may type the rest of the word, all of it, or another word.
      const tiles = this.host.tilesWith(letters.charAt(0));
      if (tiles.includes(only) || !tiles.some((cell) => distance(only, cell) === 1))
        this.#box.value = "";
    }
    this.#borrowedFocus = true;
    focusOn(this.#box);
    setWord(this.#box, this.#box.value + letters);
    this.#type(this.#box.value);
  }

  stepBack(): void {
    if (this.#typed) {
      setWord(this.#box, [...this.#box.value].slice(0, -1).join(""));
      this.#type(this.#box.value);
    } else this.follow(this.path.slice(0, -1));
    if (!this.#draft) this.host.onDone();
  }

  cancel(): void {
    this.follow([]);
    this.host.onDone();
  }

  /** The board has changed, and so may the word's worth. */
  refresh(): void {
    if (this.#draft) this.#ask(this.#draft);
  }

  /** Play the word, if there is one. Returns false if it is refused. */
  async submit(): Promise<boolean> {
    const draft = this.#draft;
    if (!draft) return true;
    const [text, typed, path, paths] = [this.#box.value, this.#typed, this.path, this.paths];
    // A typed word whose paths have not come back yet goes as it is: Submit waits for no preview.
    const whole = path.length === text.trim().length;
    const accepted = this.actions.move(whole ? `word ${path.join(" ")}` : draft);
    this.follow([]);
    if (!typed || this.#borrowedFocus) this.host.onDone();
    if ((await accepted) || (typed && (await this.host.rescue(text, paths)))) return true;
    // A refused word comes back to be mended, unless another has been begun.
    if (!this.#draft) typed ? this.typeOn(text) : this.follow(path);
    return false;
  }

  #type(text: string): void {
    const letters = text.trim().normalize().toLowerCase();
    const shown = this.path.map((cell) => this.host.letterAt(cell)).join("");
    // Until Python answers, keep as much of the path as still fits.
    this.path = letters.startsWith(shown) ? this.path : [];
    this.paths = [];
    this.#typed = true;
    this.#ask(letters && `spell ${letters}`);
  }

  #key(event: KeyboardEvent): boolean {
    if (event.key === "Enter" && !event.shiftKey) void this.submit();
    else if (event.key === "Escape") this.cancel();
    else if (event.key === "ArrowDown") this.#choose(1);
    else if (event.key === "ArrowUp") this.#choose(-1);
    else return false;
    return true;
  }

  #choose(by: number): void {
    this.path =
      this.paths.at((this.paths.indexOf(this.path) + by) % this.paths.length) ?? this.path;
    this.#draw();
  }

  #ask(draft: string): void {
    this.#draft = draft;
    if (!draft) this.#preview = undefined;
    this.#draw();
    const hear = (preview: WordPreview) => draft === this.#draft && this.#hear(preview);
    if (draft) this.actions.preview(draft, hear);
  }

  #hear(preview: WordPreview): void {
    if (this.#typed) {
      const sofar = this.path;
      this.paths = preview.paths;
      this.path =
        this.paths.find((path) => sofar.every((cell, n) => path[n] === cell)) ??
        this.paths[0] ??
        [];
    }
    this.#preview = preview;
    this.#draw();
  }

  #draw(): void {
    const [preview, empty] = [this.#preview, !this.#draft];
    patch(this.element, { "data-verdict": this.verdict });
    render(
      <>
        <div class="sl-buttons">
          <Slot element={this.#box} />
          <Button act={() => this.stepBack()} icon="back" kind="bare" disabled={empty}>
            Step back
          </Button>
          <Button act={() => this.cancel()} icon="cross" kind="bare" disabled={empty}>
            Clear
          </Button>
        </div>
        <div class="sl-buttons">
          <div class="sl-verdict" aria-live="polite">
            {preview && this.verdict !== "short" && (
              <Icon name={preview.valid ? "check" : "cross"} />
            )}
            {preview?.valid
              ? `${preview.points} points, +${counted(preview.hearts, "heart")}`
              : preview?.reason}
          </div>
          {this.paths.length > 1 && (
            <Button act={() => this.#choose(1)} icon="shuffle">
              Path {this.paths.indexOf(this.path) + 1} of {this.paths.length}
            </Button>
          )}
          <Button act={() => this.submit()} kind="primary" disabled={empty}>
            Submit
          </Button>
        </div>
      </>,
      this.element,
    );
    this.host.onChange();
  }
}
