/** Which of a browser's voices can read out a spelling test, and which should. */

export type Voice = Pick<
  SpeechSynthesisVoice,
  "name" | "voiceURI" | "lang" | "localService" | "default"
>;

// Apple's. Safari names them in the system's language, and tells them apart by their addresses.
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTS =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|eloquence|espeak/i;
const NATURAL = /natural|neural|premium|enhanced/i;

/**
 * The voices for a language, the best first, with no joke among them.
 *
 * Of those that sound like a person, one on this computer comes first: it sends the words nowhere.
 */
export function voicesFor<V extends Voice>(all: V[], language: string, home: string): V[] {
  const merit = ({ name, voiceURI, localService, lang, default: usual }: Voice) =>
    32 * +!ROBOTS.test(`${name} ${voiceURI}`) +
    16 * +localService +
    8 * +(tag(lang) === tag(language)) +
    4 * +NATURAL.test(`${name} ${voiceURI}`) +
    2 * +(tag(lang) === tag(home)) +
    +usual;
  return all
    .filter((voice) => primary(voice.lang) === primary(language) && !isJoke(voice))
    .sort((one, other) => merit(other) - merit(one));
}

export function primary(language: string): string {
  return tag(language).replace(/-.*/, "");
}

function isJoke({ name, voiceURI }: Voice): boolean {
  const ownName = voiceURI.replace(/.*\./, "").replace(/([a-z])([A-Z])/, "$1 $2");
  return JOKES.test(name) || JOKES.test(ownName);
}

function tag(language: string): string {
  return language.toLowerCase().replaceAll("_", "-");
}
