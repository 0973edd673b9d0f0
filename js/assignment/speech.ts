/** Reading a word aloud, with the browser's own voices. */

import { Timer } from "../core/lifetime";
import { h, write } from "../ui/dom";

const RATE = 0.85; // a little slow, as a teacher dictates
const VOICES_LOAD_WITHIN = 2000; // ms
const ASK = "Ask your teacher to read the words to you.";

export class Speaker {
  /** Says why nothing can be heard, and is otherwise empty. */
  readonly trouble = h("p", "sl-warning sl-no-voice", { role: "alert" });
  #language = "";

  constructor(private readonly signal: AbortSignal) {}

  /** A browser lists its voices only some time after it is first asked for them. */
  prepare(language: string): void {
    if (this.#language) return;
    this.#language = language;
    const { signal } = this;
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#voice(), { signal });
    if (voices().length > 0) this.#voice();
    else new Timer(signal).set(VOICES_LOAD_WITHIN, () => this.#voice());
  }

  say(text: string): void {
    const voice = this.#voice();
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
    utterance.onerror = ({ error }) =>
      /^(canceled|interrupted)$/.test(error) || write(this.trouble, `The voice failed. ${ASK}`);
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  #voice(): SpeechSynthesisVoice | undefined {
    const voice = bestVoice(this.#language);
    const name = new Intl.DisplayNames("en", { type: "language" }).of(primary(this.#language));
    write(this.trouble, voice ? "" : `This browser has no voice for ${name}. ${ASK}`);
    return voice;
  }
}

/** Some browsers, such as Android's web view, have no speech at all. */
function voices(): SpeechSynthesisVoice[] {
  return window.speechSynthesis?.getVoices() ?? [];
}

/** A voice on this computer comes first: it works offline, and sends the words nowhere. */
function bestVoice(language: string): SpeechSynthesisVoice | undefined {
  const merit = ({ localService, lang, default: usual }: SpeechSynthesisVoice) =>
    8 * +localService +
    4 * +(tag(lang) === tag(language)) +
    2 * +usual +
    +(tag(lang) === tag(navigator.language));
  return voices()
    .filter((voice) => primary(voice.lang) === primary(language))
    .sort((one, other) => merit(other) - merit(one))[0];
}

function tag(language: string): string {
  return language.toLowerCase().replaceAll("_", "-");
}

function primary(language: string): string {
  return tag(language).replace(/-.*/, "");
}
