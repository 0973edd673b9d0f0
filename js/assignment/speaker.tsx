/** Reading a word aloud, in the voice that the pupil has chosen. */

import { useEffect, useState } from "preact/hooks";
import { primary, voicesFor } from "./voices";

const RATE = 0.85; // a little slow, as a teacher dictates
const VOICES_LOAD_WITHIN = 2000; // ms
const ASK = "Ask your teacher to read the words to you.";
const CHOICE = "spell-lode-widget voice";

/** `controls` choose a voice, or say why nothing can be heard. With no `language`, it is idle. */
export function useSpeaker(language: string | undefined) {
  const all = useVoices(!!language);
  const [chosen, setChosen] = useState(() => remembered());
  const [failed, setFailed] = useState(false);
  const voices = voicesFor(all ?? [], language ?? "", navigator.language);
  const voice = voices.find(({ name }) => name === chosen) ?? voices[0];

  const say = (text: string, by = voice) => {
    if (!by) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice: by, lang: by.lang, rate: RATE });
    utterance.onerror = ({ error }) => setFailed(!/^(canceled|interrupted)$/.test(error));
    setFailed(false);
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  };
  const choose = (name: string) => {
    setChosen(remembered(name) ?? name);
    say(
      "1, 2, 3",
      voices.find((each) => each.name === name),
    );
  };

  const names = new Intl.DisplayNames("en", { type: "language" });
  const missing = language && all && !voice && names.of(primary(language));
  const trouble = missing
    ? `This browser has no voice for ${missing}.`
    : failed && "The voice failed.";
  const controls = (
    <>
      {voices.length > 1 && (
        <label class="sl-voice sl-muted">
          Voice
          <select
            class="sl-input"
            value={voice?.name}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {voices.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {trouble && <p class="sl-warning" role="alert">{`${trouble} ${ASK}`}</p>}
    </>
  );
  return { say, controls };
}

/** Undefined until they are known: a browser lists its voices some time after it is asked. */
function useVoices(wanted: boolean): SpeechSynthesisVoice[] | undefined {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>();
  useEffect(() => {
    if (!wanted) return;
    // Some browsers, such as Android's web view, have no speech at all.
    const speech: SpeechSynthesis | undefined = window.speechSynthesis;
    const read = () => setVoices(speech?.getVoices() ?? []);
    const timer = setTimeout(read, speech?.getVoices().length ? 0 : VOICES_LOAD_WITHIN);
    speech?.addEventListener("voiceschanged", read);
    return () => {
      clearTimeout(timer);
      speech?.removeEventListener("voiceschanged", read);
    };
  }, [wanted]);
  return voices;
}

/** The name of the voice that was last chosen in this browser. A sandboxed page keeps none. */
function remembered(name?: string): string | null {
  try {
    if (name) localStorage.setItem(CHOICE, name);
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}
