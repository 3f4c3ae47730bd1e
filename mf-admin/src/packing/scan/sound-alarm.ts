let sound: AudioContext | undefined;

/** Whoever scans is looking at the parcels, and has just heard the scanner's own happy beep. */
export function soundAlarm(): void {
  navigator.vibrate?.([200, 100, 200]);
  sound ??= new AudioContext();
  const buzz = new OscillatorNode(sound, { type: "square", frequency: 180 });
  buzz.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  buzz.start();
  buzz.stop(sound.currentTime + 0.6);
}
