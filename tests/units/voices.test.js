import assert from "node:assert/strict";
import { test } from "node:test";
import { voicesFor } from "../../js/assignment/voices";

const voice = (name, voiceURI, lang = "en-US", localService = true) => ({
  name,
  voiceURI,
  lang,
  localService,
  default: true,
});
const names = (...asked) => voicesFor(...asked).map(({ name }) => name);

test("Safari's joke voices are left out, in any language, and its robots come last", () => {
  const safari = [
    voice("Albert", "com.apple.speech.synthesis.voice.Albert"),
    voice("Mauvaises nouvelles", "com.apple.speech.synthesis.voice.BadNews"),
    voice("Fred", "com.apple.speech.synthesis.voice.Fred"),
    voice("Oma", "com.apple.eloquence.en-US.Grandma"),
    voice("Samantha", "com.apple.voice.compact.en-US.Samantha"),
    voice("Zoe", "com.apple.voice.premium.en-US.Zoe"),
  ];
  assert.deepEqual(names(safari, "en", "en-US"), ["Zoe", "Samantha", "Fred", "Oma"]);
});

test("a voice on this computer comes first, unless it is a robot", () => {
  const all = [voice("eSpeak English", ""), voice("Online", "", "en-US", false), voice("Zira", "")];
  assert.deepEqual(names(all, "en", "en-US"), ["Zira", "Online", "eSpeak English"]);
});

test("the accent is the teacher's, or else the pupil's", () => {
  const all = [voice("US", ""), voice("GB", "", "en_GB"), voice("Alberto", "", "es-ES")];
  assert.deepEqual(names(all, "en", "en-GB"), ["GB", "US"]);
  assert.deepEqual(names(all, "en-US", "en-GB"), ["US", "GB"]);
  assert.deepEqual(names(all, "es", "en-GB"), ["Alberto"]);
});
