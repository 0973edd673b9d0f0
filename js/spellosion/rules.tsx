import { ASKING_KEYS } from "../game/asking";
import type { SpellosionFrame } from "../protocol";
import { Rule } from "../ui/prose";

// As in `spellosion/showdown.py`.
export const CRACK_BONUS = 15;
export const HEAD_START = 5;

export function rules(frame?: SpellosionFrame) {
  const showdown = frame?.rules === "showdown";
  return (
    <>
      {showdown && (
        <p>
          <b>Showdown.</b> Every tile brings two orbs, and every square that you own counts double.
          Cracking the secret scores {CRACK_BONUS} and brings a new one, with fresh clues and
          guesses for both of you. The higher total wins, and whoever plays second starts with{" "}
          {HEAD_START}.
        </p>
      )}
      <ul class="sl-rules">
        <Rule icon="star" title="Build words.">
          Put tiles in one row or column. The first word covers the star, and each later one touches
          a tile. Every word that you form must be real.
        </Rule>
        <Rule icon="plus" title="Score.">
          Each word scores 1 a letter, and 5 more from five letters up. All 7 tiles earn 20 more.
          Each square that you own adds {showdown ? 2 : 1}.
        </Rule>
        <Rule icon="search" title="Hunt the secret.">
          A four-letter word from the theme is hidden. Each four-letter word that you play gets
          colours that only you see: a tick is the right place, a question mark belongs elsewhere, a
          cross is neither.
        </Rule>
        <Rule icon="check" title="Probe and guess.">
          Each tick earns a token. A probe spends one, and your turn, to colour any word. You also
          have 3 guesses.{" "}
          {showdown
            ? "Either can crack the secret, and a guess keeps your turn."
            : "Probe or guess the secret and you win at once."}
        </Rule>
        <Rule icon="blast" title="Pop.">
          Each new tile gains {showdown ? "two orbs" : "an orb"}, and each of your squares beside
          one gains an orb. When all its dots are full, a square pops: its neighbours gain an orb
          and become yours, and may pop in turn.
        </Rule>
        <Rule icon="flag" title="The end.">
          {showdown ? "The" : "If nobody finds the secret, the"} higher total wins when the tiles
          run out, after four passes in a row, or when nobody can play. You can swap your rack 3
          times.
        </Rule>
        <Rule icon="right" title="Keys.">
          Arrows move the cursor and Space turns it across or down. Type your word, Backspace takes
          a tile back, Escape takes all, Enter plays. {ASKING_KEYS}. 5 reads out your rack.
        </Rule>
      </ul>
    </>
  );
}
