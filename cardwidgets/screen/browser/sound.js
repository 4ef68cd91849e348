// Beeps, as the original machines made them.

let audio;

export function playTones(tones) {
  audio ??= new AudioContext();
  audio.resume();
  if (!navigator.userActivation?.hasBeenActive && audio.state !== "running") return; // or they pile up
  let at = audio.currentTime;
  for (const [hertz, ms] of tones) {
    const end = at + ms / 1000;
    if (hertz) {
      const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
      const volume = new GainNode(audio, { gain: 0.03 });
      volume.gain.setTargetAtTime(0, end - 0.02, 0.006); // or it ends with a click
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(end + 0.02);
    }
    at = end;
  }
}
