// The speaker. Like the board's amplifier, it is on only while a tune plays.

const LOUDEST = 0.25;
const LINGER_MS = 3000;

export class Speaker {
  #audio;
  #voice;
  #rest;

  /** Browsers allow sound only after a press, and some only if it starts within one. */
  allow() {
    if (this.#audio?.state === "running" || !window.AudioContext) return;
    // A phone may close it, for a call or to save memory, and a closed one never plays again.
    if (!this.#audio || this.#audio.state === "closed") this.#audio = new AudioContext();
    this.#wake(0);
  }

  /** Pairs of a MIDI note and its length in 1/100 s. Loudness runs to 32767. */
  play(tune, loudness) {
    const audio = this.#audio;
    if (!audio || audio.state === "closed") return;
    this.stop();
    const voice = new OscillatorNode(audio, { type: "square" });
    const softened = new BiquadFilterNode(audio, { frequency: 3500 });
    const volume = new GainNode(audio, { gain: (LOUDEST * loudness) / 32767 });
    let end = audio.currentTime;
    for (let index = 0; index < tune.length; index += 2) {
      voice.frequency.setValueAtTime(440 * 2 ** ((tune[index] - 69) / 12), end);
      end += tune[index + 1] / 100;
    }
    volume.gain.setTargetAtTime(0, end, 0.003); // a sudden end would click
    voice.connect(softened).connect(volume).connect(audio.destination);
    voice.start();
    voice.stop(end + 0.03);
    this.#voice = voice;
    this.#wake(1000 * (end - audio.currentTime));
  }

  stop() {
    this.#voice?.stop();
  }

  #wake(milliseconds) {
    this.#audio.resume().catch(console.warn);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#audio.suspend().catch(console.warn), milliseconds + LINGER_MS);
  }
}
